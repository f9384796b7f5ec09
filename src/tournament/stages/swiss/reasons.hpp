#pragma once

#include <string>
#include <vector>

#include "tournament/stages/swiss/field.hpp"

namespace steward::tournament::swiss {

// For each player to pair: why the pairing gave them the bye, a rematch, or someone with fewer points or from
// their own group. Empty for a plain match. A pair's reason stands with the one who is first in the field.
std::vector<std::string> reasons_for(const Field& field, const Pairing& pairing);

}  // namespace steward::tournament::swiss
