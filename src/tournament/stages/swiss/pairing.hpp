#pragma once

#include "tournament/stages/swiss/field.hpp"

namespace steward::tournament::swiss {

// The best pairing in the strict order of costs.hpp, with the look-ahead of small_field.hpp.
Pairing best_pairing(const Field& field);

}  // namespace steward::tournament::swiss
