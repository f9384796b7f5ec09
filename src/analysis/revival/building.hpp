// Builds the best Basic deck from a pool of cards. docs/rulings.md defines "best".
#pragma once

#include "analysis/revival/opposition.hpp"
#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// The default opponents, for when no decks are named. In Basic that is the best deck of the whole catalog. In
// Competitive it is a sample of decks made by the rulebook's recipe.
struct UsualOpposition {
  Opposition opposition;
  bool proved = false;
};

// Returns the default opponents. `own` must be a legal deck, and is used as the opponent if the catalog knows
// too little to build another.
UsualOpposition usual_opposition(const Pool& pool, const std::vector<revival::CardId>& expected,
                                 const revival::Deck& own, Seed seed);

struct BuiltDeck {
  revival::Deck deck;
  bool proved = false;
};

// In both functions below, `kept` holds the cards that the deck must include. They must be part of some legal
// deck of the pool.

// Returns the Basic deck that buys the most on the `expected` Locations. Its own Locations are the ones on
// which `opposition` does worst.
BuiltDeck build_for_locations(const Pool& pool, const revival::Deck& kept,
                              const std::vector<revival::CardId>& expected, const Opposition& opposition);
// Returns the Basic deck with the best chance against `opposition` that a local search finds.
BuiltDeck build_against(const Pool& pool, const revival::Deck& kept, const Opposition& opposition, Seed seed,
                        const Workers& workers = {});

}  // namespace steward::analysis
