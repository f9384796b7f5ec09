// Returns whether the event uses check-in. From the first check-in on, players who have not checked in are
// neither paired nor ranked.
#pragma once

#include <optional>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

bool takes_attendance(const Event& event);
// Returns the players who have yet to check in, in one division or in all.
std::vector<PlayerId> awaited_in(const Event& event, std::optional<DivisionId> division = std::nullopt);
// Returns a notice such as "Not checked in: Ann, Ben.", with every name, or none if nobody is awaited.
Notices not_checked_in_notice(const Event& event, std::optional<DivisionId> division = std::nullopt);

}  // namespace steward::tournament
