// Finding the place of each imported match in its bracket. Both throw an Error if the rounds cannot have been
// played so.
#pragma once

#include <span>

#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {

// A single tree, whose matches come in any order. It is built from the last round back.
void place_in_tree(const Event& event, DivisionId division, std::span<Round> rounds);

enum class Swaps { refuse, allow };

// Any bracket. Where a loser goes depends on the order of the first round, so that must be from top to
// bottom. The bracket is then played again from there.
void place_in_graph(Event& event, DivisionId division, const Graph& graph, int first_round, Swaps swaps);

}  // namespace steward::tournament::bracket
