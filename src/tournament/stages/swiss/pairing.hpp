// Chooses the best Swiss pairing for a field of any size.
#pragma once

#include "tournament/stages/swiss/field.hpp"

namespace steward::tournament::swiss {

// Pairs a field of up to events::largest_small_field entrants. Paired one round at a time, a small field can
// make a later rematch unavoidable: six players can split into two triangles. So every pairing is tried,
// cheapest first, until one leaves the planned rounds possible with no rematch and no second bye.
Pairing pair_small_field(const Field& field);

// Returns the best pairing by the aims in costs.hpp. For a small field, it uses pair_small_field().
Pairing best_pairing(const Field& field);

}  // namespace steward::tournament::swiss
