// Who meets whom in a division's next round, under each system.
#pragma once

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Appends the round, without table numbers. Each attempt makes a different draw where the aims leave a
// choice.
Notices draw_round(Event& event, DivisionId division, System stage, int attempt);

}  // namespace steward::tournament
