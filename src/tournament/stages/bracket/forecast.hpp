// Predicts the round in which each match of a bracket will be played, if nobody leaves.
#pragma once

#include <functional>
#include <vector>

#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {

// Which extreme to predict. The length depends on results, which decide whether a final is played again and
// who enters a consolation.
enum class Course { shortest, longest };

struct Forecast {
  std::vector<int> rounds;                  // for each node, counted from 1; 0 if no two players meet there
  std::vector<std::array<bool, 2>> filled;  // for each node and seat, whether a player arrives there
  int length = 0;
};

// Returns how many players start at a node of the first round.
using Starters = std::function<int(const Node&)>;

Forecast forecast(const Graph& graph, const Starters& starters, Course course, const HouseRules& rules);

}  // namespace steward::tournament::bracket
