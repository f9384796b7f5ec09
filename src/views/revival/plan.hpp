// The crib card: what to play and buy on each Location.
#pragma once

#include <optional>

#include "analysis/revival/match_plan.hpp"
#include "views/view.hpp"

namespace steward::views {

struct DeckPlan {
  std::string file;
  revival::Terms terms;
  revival::Deck deck;
  std::vector<analysis::PlannedGame> games;
  Diagnostics remarks;

  // Returns the text that says what the plan assumes.
  std::string method() const;
};

// One game on one Location, in words.
struct Crib {
  std::string location;
  int game = 1;
  std::vector<std::string> top;
  std::vector<std::string> bottom;
  std::vector<std::string> purchases;
  std::string shopping;  // the purchases with their costs, and the sum
  std::optional<std::string> taken_back;
  revival::Tally tally;
  revival::Haul haul;
  int left = 0;  // the Impact that is not spent

  std::string cards() const;
  std::string sums() const;
};

// Returns them by Location, in the order of the names, and then by game.
std::vector<Crib> cribs_of(const DeckPlan& plan);

std::string render(const DeckPlan& plan, const AsText& style);
void render(const DeckPlan& plan, const AsJson& out);
Table render(const DeckPlan& plan, AsTable);

}  // namespace steward::views
