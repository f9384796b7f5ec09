#pragma once

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Seats each player who arrives during a round: against the bye, or against another who is waiting. No other
// table changes. With nobody to play, they join from the next round.
Notices seat_latecomers(Event& event, const std::vector<PlayerId>& players);

}  // namespace steward::tournament
