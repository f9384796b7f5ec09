// Checking players in, and removing those who never came.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Checks players in, and reinstates any who had left. During a round, they are seated as latecomers.
Notices check_in(Event& event, const std::vector<PlayerId>& players);

// These two throw an Error if any of the players has been paired.
void cancel_check_in(Event& event, const std::vector<PlayerId>& players);
void remove_players(Event& event, const std::vector<PlayerId>& players);

}  // namespace steward::tournament
