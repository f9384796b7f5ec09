// Computes the result at one table of an event, from a match sheet or by automatic play.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/catalogs.hpp"
#include "app/revival/sheets.hpp"
#include "base/message.hpp"
#include "base/random.hpp"
#include "formats/tables/table_file.hpp"
#include "rules/core/house_rules.hpp"
#include "tournament/event/attachments.hpp"
#include "tournament/event/result.hpp"

namespace steward::app {

struct Seat {
  std::string name;
  std::optional<tournament::RegisteredDeck> deck;
};

struct TableSetting {
  std::array<Seat, 2> seats;
  revival::Format format = revival::Format::basic;
  HouseRules rules;
  // This is set only in a knockout. There a drawn match is decided by total Resources, then value, then
  // Impact, and then a random draw from this seed.
  std::optional<Seed> decider;
};

struct RefereedMatch {
  tournament::Score score;             // in the order of the seats
  std::optional<int> tiebreak_winner;  // seat 0 or 1, if a drawn knockout match had to be decided
  std::string sheet;
  std::vector<Message> remarks;
  bool invented = false;
  bool at_time = false;
};

// Referees a table's match sheet, which must name this table's players, in either order, and its format. The
// registered decks are used to check ownership and discards, and the cards stored with them override the
// current catalog. Throws an Error for a match that is not finished.
RefereedMatch referee_table(const formats::TextFile& sheet, const TableSetting& setting, Catalogs& catalogs,
                            const SheetClaim& claim = {});

// Simulates a match between the registered decks, using only the cards stored with them. It is safe to call
// from several threads.
RefereedMatch simulate_table(const TableSetting& setting, Seed seed);

}  // namespace steward::app
