// Makes a deck as a sensible player would from the rulebook's list, with no search.
#pragma once

#include <vector>

#include "analysis/revival/pool.hpp"

namespace steward::analysis {

struct Preferences {
  // The Locations that the player expects to be handed. One that is named twice counts twice.
  std::vector<revival::CardId> expected;
  std::vector<revival::CardId> locations;  // the player's own, the first choice first
  // A Resource is rated by its uses, divided by its cost plus this. So the higher it is, the less cost
  // matters.
  int indifference_to_cost = 8;
};

// Returns a deck around `kept` with the best and the lowest Actions, all the Change of Plans that are
// allowed, a Silver Character, every Versatile card, and the cheap Resources that the most Locations list. It
// may be illegal if the pool is short of cards.
revival::Deck recipe_deck(const Pool& pool, const revival::Deck& kept, const Preferences& preferences);

// Returns how many times a Partner, Resource or Versatile card could be used on these Locations.
int uses_of(revival::CardId card, const revival::Terms& terms, const std::vector<revival::CardId>& locations);

// Returns the useful Resource and Versatile cards, best first, with one entry for each copy.
std::vector<revival::CardId> supplies_for(const Pool& pool, const Preferences& preferences);

}  // namespace steward::analysis
