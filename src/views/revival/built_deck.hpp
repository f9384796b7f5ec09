// What `deck build` chose, and why.
#pragma once

#include "views/revival/chances.hpp"

namespace steward::views {

struct BuiltDeck {
  revival::Terms terms;
  revival::Deck deck;
  std::vector<revival::CardId> kept;
  analysis::Assessment assessment;
  std::vector<revival::CardId> dead;
  std::map<revival::CardId, analysis::Figures> opponents;  // on the deck's own Locations
  bool proved = false;
  std::optional<Seed> seed;  // of a search on the odds
  std::optional<Chances> chances;
  Diagnostics remarks;
  std::optional<std::string> saved_as;
};

// The text and the table are both deck lists, with the reasons as comments. Neither has the remarks.
std::string deck_list_text(const BuiltDeck& built);
Table deck_list_table(const BuiltDeck& built);
std::string render(const BuiltDeck& built, const AsText&);
void render(const BuiltDeck& built, const AsJson& out);

}  // namespace steward::views
