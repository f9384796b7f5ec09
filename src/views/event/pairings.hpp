#pragma once

#include <variant>

#include "views/commission/setup.hpp"
#include "views/event/matches.hpp"
#include "views/saints/setup.hpp"
#include "views/timeline/table.hpp"

namespace steward::views {

// The cards of one round's tables.
struct RoundDeal {
  std::string title;  // of the round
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

// Of a round at tables: each table's number, players and result, or `otherwise`.
Table tables_with_players(const tournament::Event& event, RoundId round, const std::string& otherwise);

// By table, with the byes last.
std::vector<const tournament::Match*> in_table_order(const tournament::Round& round);

// The active players of the division who have no seat in this round, and had arranged that.
std::vector<tournament::PlayerId> sitting_out(const tournament::Event& event, RoundId round);

// "Sitting out: Ann", "Resting this round: Ben".
std::vector<std::string> absence_lines(const tournament::Event& event, RoundId round);

// The result or `otherwise`, then what tells the match from the others: "2-1, pool A".
std::string result_cell(const tournament::Event& event, RoundId round, const tournament::Match& match,
                        const std::string& otherwise);

}  // namespace steward::views
