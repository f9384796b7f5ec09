// Who is player 1.
#pragma once

#include <vector>

#include "tournament/stages/round_robin/colouring.hpp"

namespace steward::tournament::round_robin {

// Turns the coming pairs so that everyone ends as near as can be to being first in half of their matches.
// Where that allows, two who meet again change sides, and each player's sides alternate.
void balance_sides(int players, const std::vector<Pair>& played, std::vector<Pair>& coming);

}  // namespace steward::tournament::round_robin
