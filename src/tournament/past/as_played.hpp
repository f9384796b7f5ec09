#pragma once

#include <vector>

#include "tournament/results/reporting.hpp"
#include "tournament/stages/by_hand.hpp"

namespace steward::tournament {

// How a round was really seated, if its results differ from the draw and name all but at most one of its
// players. Else empty, as it always is for a knockout.
std::vector<Seating> as_played(const Round& round, const Directory& directory,
                               const std::vector<Claim>& claims);

}  // namespace steward::tournament
