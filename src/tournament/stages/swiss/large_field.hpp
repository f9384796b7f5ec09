// Matching on the complete graph is too slow for a large field, and a sparse graph can miss the best pairing.
// So we solve a sparse one and check the answer's dual values against every missing edge. Edges that could
// improve it are added and it is solved again. When there are none, it is optimal on the complete graph.
#pragma once

#include "tournament/stages/swiss/field.hpp"

namespace steward::tournament::swiss {

Pairing pair_large_field(const Field& field);

}  // namespace steward::tournament::swiss
