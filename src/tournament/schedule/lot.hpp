// The order in which a draw takes the players.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// The active players. Each one's lot comes from the name, so neither the order of entry nor the alphabet has
// any say.
std::vector<PlayerId> by_lot(const Event& event, DivisionId division, const Round& round);

// The same, but those whom the organiser has seeded come first, in that order.
std::vector<PlayerId> by_seed(const Event& event, DivisionId division, const Round& round);

// Adds the byes that the organiser has awarded to any of these players for this round.
void add_awarded_byes(const Event& event, const std::vector<PlayerId>& players, Round& round);

}  // namespace steward::tournament
