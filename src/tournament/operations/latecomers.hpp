#pragma once

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Pairs each player who arrives during a round with the player who has the bye, or with another who is
// waiting. No other table changes. A player for whom there is no opponent joins from the next round.
Notices seat_latecomers(Event& event, const std::vector<PlayerId>& players);

// Adds the byes that were awarded to the player for rounds that were paired without them.
Notices give_awarded_byes(Event& event, PlayerId player);

}  // namespace steward::tournament
