// The result of one table of an event, from a sheet or by automatic play.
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
  // Set in a knockout, where a level match goes to total Resources, value, Impact, and then a lot by this
  // seed.
  std::optional<Seed> decider;
};

struct RefereedMatch {
  tournament::Score score;             // in the order of the seats
  std::optional<int> tiebreak_winner;  // seat 0 or 1, when the decider settled a level score
  std::string sheet;
  std::vector<Message> remarks;
  bool invented = false;
  bool at_time = false;
};

// The sheet must be of this table's players, in either order, and of its format. Registered decks are used
// for ownership and discards, and the cards stored with them outrank today's catalog. A match that is not
// finished is refused.
RefereedMatch referee_table(const formats::TextFile& sheet, const TableSetting& setting, Catalogs& catalogs,
                            const SheetClaim& claim = {});

// Plays the registered decks from the cards stored with them alone. Safe to call from several threads.
RefereedMatch simulate_table(const TableSetting& setting, Seed seed);

}  // namespace steward::app
