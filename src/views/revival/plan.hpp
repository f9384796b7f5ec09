// The crib card: what to play and buy on each Location.
#pragma once

#include "rules/revival/match.hpp"
#include "views/view.hpp"

namespace steward::views {

struct DeckPlan {
  std::string file;
  revival::Terms terms;
  std::vector<revival::PlayedGame> games;  // the deck has the first seat
  Diagnostics remarks;

  // Returns the text that says what the plan assumes.
  std::string method() const;
};

std::string render(const DeckPlan& plan, const AsText& style);
void render(const DeckPlan& plan, const AsJson& out);
// The table's columns are location, top row, bottom row, Impact and purchases.
Table render(const DeckPlan& plan, AsTable);

}  // namespace steward::views
