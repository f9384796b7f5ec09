// Sorting the matches that are still to be played into rounds. It knows nothing of tournaments.
#pragma once

#include <utility>
#include <vector>

namespace steward::tournament::round_robin {

// Two players, as positions in a list.
using Pair = std::pair<int, int>;

// Nobody is twice in a round, and there is at most one round more than the busiest player needs: Vizing's
// theorem on colouring edges, by the method of Misra and Gries (1992). No pair may come twice.
std::vector<std::vector<Pair>> into_rounds(int players, std::vector<Pair> pairs);

}  // namespace steward::tournament::round_robin
