#pragma once

#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament::bracket {

// Exchanges seeds until players of one pool meet as late as the search can make them. Whoever has a bye keeps
// it. The worst seeds move first, and at first only among those who had the same place in their pools.
void part_pool_mates(const Event& event, std::vector<PlayerId>& seeds);

}  // namespace steward::tournament::bracket
