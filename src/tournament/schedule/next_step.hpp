// What the organiser should do next.
#pragma once

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// For a division that is ready: to pair it, or to clear away what would refuse that.
Suggestion to_pair(const Event& event, DivisionId division);

// What moves the event on.
Suggestion next_step(const Event& event);

}  // namespace steward::tournament
