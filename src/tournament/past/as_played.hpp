#pragma once

#include <vector>

#include "tournament/results/reporting.hpp"
#include "tournament/stages/by_hand.hpp"

namespace steward::tournament {

// How the division's last round was really seated, if its results differ from the draw and name everyone who
// had an opponent. Else empty, as it always is in a bracket.
std::vector<Seating> as_played(const Event& event, DivisionId division, const Directory& directory,
                               const std::vector<Claim>& claims);

}  // namespace steward::tournament
