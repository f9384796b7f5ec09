#pragma once

#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {

// Updates a bracket after a correction has changed a match's winner: pairs the affected matches of the next
// round again, and removes any rounds after that. With Results::keep, it instead throws an Error that names
// the later matches affected, if there are any.
Notices repair(Event& event, const Graph& graph, MatchId corrected, Results results);

}  // namespace steward::tournament::bracket
