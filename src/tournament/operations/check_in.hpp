// Checking players in, and removing those who never came.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// It also brings back one who had left. During a round they are seated as any latecomer is.
Notices check_in(Event& event, const std::vector<PlayerId>& players);

// Both refuse anyone who has been paired.
void cancel_check_in(Event& event, const std::vector<PlayerId>& players);
void remove_players(Event& event, const std::vector<PlayerId>& players);

}  // namespace steward::tournament
