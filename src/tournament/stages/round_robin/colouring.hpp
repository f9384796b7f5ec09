// Sorts the matches that are still to be played into rounds, as an edge colouring of a graph.
#pragma once

#include <utility>
#include <vector>

namespace steward::tournament::round_robin {

// Two players, as positions in a list.
using Pair = std::pair<int, int>;

// Splits the pairs into rounds, with nobody twice in a round. It needs at most one round more than the
// busiest player has matches: Vizing's theorem on colouring edges, by the method of Misra and Gries (1992).
// No pair may be given twice.
std::vector<std::vector<Pair>> into_rounds(int players, std::vector<Pair> pairs);

}  // namespace steward::tournament::round_robin
