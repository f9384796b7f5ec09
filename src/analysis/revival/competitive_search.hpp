// Builds a Competitive deck against a growing field of strong ones. The field starts with decks made by the
// rulebook's recipe. Each generation then adds the best deck so far, and the best answer to it that can be
// found.
#pragma once

#include <vector>

#include "analysis/revival/opposition.hpp"
#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// Returns the cards that opponents are taken to have: one copy of every card in the catalog, or as many as
// `own` has. If that makes no legal deck, they have as many copies as they like.
Pool opponents_pool(const Pool& own);

// Returns legal decks by the recipe, for players of different tastes. They take their Locations from
// `expected` as far as possible.
std::vector<revival::Deck> recipe_decks(const Pool& pool, std::vector<revival::CardId> expected,
                                        std::size_t count, Seed seed);

struct Contender {
  revival::Deck deck;
  revival::Deck answer;  // the deck found to do best against it, by a search that knew all its cards
  Outcomes against_answer;
};

// `expected` holds the Locations that opponents are likely to bring, and `rivals` decks that are known to be
// played. `kept` must be part of some legal deck of the pool.
Contender build_competitive(const Pool& pool, const revival::Deck& kept,
                            const std::vector<revival::CardId>& expected,
                            const std::vector<revival::Deck>& rivals, Seed seed, const Workers& workers = {});

}  // namespace steward::analysis
