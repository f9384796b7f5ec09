#pragma once

#include "analysis/revival/opposition.hpp"
#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// A Competitive deck by rules of thumb, around `kept`: cards for the Locations that it will be handed, and
// Locations on which the others do badly.
revival::Deck first_draft(const Pool& pool, const revival::Deck& kept, const Opposition& opposition);

// Changes a legal deck a card or two at a time, while that raises its chances. It takes out none of `kept`,
// and gives the same deck for any number of threads.
revival::Deck improved(revival::Deck deck, const Pool& pool, const revival::Deck& kept,
                       const Opposition& opposition, Seed seed, const Workers& workers);

}  // namespace steward::analysis
