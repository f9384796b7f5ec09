// The best deck that a pool of cards allows. docs/rulings.md says what is best.
#pragma once

#include "analysis/revival/opposition.hpp"
#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// Whom to expect when no decks are named. In Basic that is the best deck of the whole catalog. In Competitive
// it is a sample of legal decks, which bring the `expected` Locations as far as those go.
struct UsualOpposition {
  Opposition opposition;
  bool proved = false;
};

// `own` is a legal deck, and stands in if the catalog knows too little to make another.
UsualOpposition usual_opposition(const revival::Terms& terms, const revival::DeckRules& rules,
                                 const std::vector<revival::CardId>& expected, const revival::Deck& own,
                                 Seed seed);

struct BuiltDeck {
  revival::Deck deck;
  bool proved = false;
};

// Both take a `kept` that is part of some legal deck of the pool.

// The Basic deck that buys the most on `expected`, with the Locations on which `opposition` does worst.
BuiltDeck build_for_locations(const Pool& pool, const revival::Deck& kept,
                              const std::vector<revival::CardId>& expected, const Opposition& opposition);
// The deck with the best chances that a search finds.
BuiltDeck build_against(const Pool& pool, const revival::Deck& kept, const Opposition& opposition, Seed seed,
                        const Workers& workers = {});

}  // namespace steward::analysis
