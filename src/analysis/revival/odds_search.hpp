#pragma once

#include "analysis/revival/opposition.hpp"
#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// Builds a Competitive deck around `kept` by rules of thumb. It picks cards that suit the Locations that the
// deck will be handed, and Locations on which the opponents do badly.
revival::Deck first_draft(const Pool& pool, const revival::Deck& kept, const Opposition& opposition);

// Improves a legal deck by local search, changing a card or two at a time when that raises its chances. It
// removes none of `kept`, and returns the same deck for any number of threads.
revival::Deck improved(revival::Deck deck, const Pool& pool, const revival::Deck& kept,
                       const Opposition& opposition, Seed seed, const Workers& workers);

}  // namespace steward::analysis
