// What the organiser should do next.
#pragma once

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// Suggests pairing a division that is ready, or else the command that removes the obstacle to pairing it.
Suggestion to_pair(const Event& event, DivisionId division);

// Suggests the next command to run in the event.
Suggestion next_step(const Event& event);

}  // namespace steward::tournament
