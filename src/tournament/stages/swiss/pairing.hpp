#pragma once

#include "tournament/stages/swiss/field.hpp"

namespace steward::tournament::swiss {

// Paired one round at a time, a small field can leave itself no clean later round: six players can split into
// two triangles. So every pairing is tried, cheapest first, until one leaves the planned rounds possible with
// no rematch and no second bye.

// For up to events::largest_small_field entrants.
Pairing pair_small_field(const Field& field);

// The best pairing in the strict order of costs.hpp, with the look-ahead of small_field.hpp.
Pairing best_pairing(const Field& field);

}  // namespace steward::tournament::swiss
