#pragma once

#include <variant>

#include "views/commission/setup.hpp"
#include "views/event/matches.hpp"
#include "views/saints/setup.hpp"
#include "views/timeline/table.hpp"

namespace steward::views {

// The cards dealt to the tables of one round.
struct RoundDeal {
  std::string title;  // the round's title
  std::string division;
  int round = 1;
  std::variant<SaintsSetup, CommissionTables, TimelineDeal> tables;
};

struct Pairings {
  enum class Detail { plain, with_reasons };

  tournament::Event event;
  std::vector<RoundId> rounds;
  Detail detail = Detail::plain;
  tournament::Notices notices;
  Diagnostics diagnostics;
  std::vector<RoundDeal> deals;  // only with a catalog
};

std::string render(const Pairings& pairings, const AsText&);
void render(const Pairings& pairings, const AsJson& out);
Table render(const Pairings& pairings, AsTable);

// Returns a row for each table of a round that is not head to head: its number, its players and its result.
// `otherwise` is shown where there is no result yet.
Table tables_with_players(const tournament::Event& event, RoundId round, const std::string& otherwise);

// Returns the round's matches in order of table, with the byes last.
std::vector<const tournament::Match*> in_table_order(const tournament::Round& round);

// Returns the division's active players who arranged to sit out this round.
std::vector<tournament::PlayerId> sitting_out(const tournament::Event& event, RoundId round);

// Returns lines such as "Sitting out: Ann" and "Resting this round: Ben".
std::vector<std::string> absence_lines(const tournament::Event& event, RoundId round);

// Returns the result, or `otherwise` if there is none, followed by the match's caption: "2-1, pool A".
std::string result_cell(const tournament::Event& event, RoundId round, const tournament::Match& match,
                        const std::string& otherwise);

struct SeatedPlayer {
  tournament::PlayerId player{};
  const tournament::Match* match = nullptr;  // null for a player who sits out or rests
};

// Returns everyone who belongs to the round, in order of name.
std::vector<SeatedPlayer> seats_by_name(const tournament::Event& event, RoundId round);

}  // namespace steward::views
