// Finds the place of each imported match in its bracket. Both functions throw an Error if the rounds cannot
// form such a bracket.
#pragma once

#include <span>

#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {

// Places the matches of a single knockout tree, which may come in any order, from the last round backwards.
void place_in_tree(const Event& event, DivisionId division, std::span<Round> rounds);

enum class Swaps { refuse, allow };

// Places the matches of any bracket, by replaying it from the first round. That round must be listed from top
// to bottom, because its order decides where each loser goes.
void place_in_graph(Event& event, DivisionId division, const Graph& graph, int first_round, Swaps swaps);

}  // namespace steward::tournament::bracket
