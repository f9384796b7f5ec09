// What `deck build` chose, and why.
#pragma once

#include <utility>

#include "views/revival/chances.hpp"

namespace steward::views {

struct BuiltDeck {
  revival::Terms terms;
  revival::Deck deck;
  std::vector<revival::CardId> kept;
  analysis::Assessment assessment;
  std::vector<revival::CardId> dead;
  // What an opponent achieves on each of the deck's own Locations.
  std::map<revival::CardId, analysis::Figures> opponents;
  bool proved = false;
  std::optional<Seed> seed;  // set if the deck was found by a search on the odds
  std::optional<Chances> chances;
  // In Competitive, the deck that the search found to do best against this one, and how this one fares.
  std::optional<std::pair<revival::Deck, analysis::Outcomes>> answer;
  Diagnostics remarks;
  std::optional<std::string> saved_as;
};

// These return the deck as a text list or a table, with the reason for each card as a comment or a note.
// Neither includes the remarks.
std::string deck_list_text(const BuiltDeck& built);
Table deck_list_table(const BuiltDeck& built);
std::string render(const BuiltDeck& built, const AsText&);
void render(const BuiltDeck& built, const AsJson& out);

}  // namespace steward::views
