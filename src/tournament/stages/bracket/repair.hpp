#pragma once

#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {

// After an earlier match has got a new winner: pairs the next round to suit, and takes back any rounds after
// that. Unless results may be discarded, it refuses and names the later matches affected.
Notices repair(Event& event, const Graph& graph, MatchId corrected, Results results);

}  // namespace steward::tournament::bracket
