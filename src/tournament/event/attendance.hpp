// Who has really come. From the first check-in on, the others are neither paired nor ranked until they check
// in too.
#pragma once

#include <optional>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

bool takes_attendance(const Event& event);
// In one division, or in all.
std::vector<PlayerId> awaited_in(const Event& event, std::optional<DivisionId> division = std::nullopt);
// "Not checked in: Ann, Ben.", with every name. Empty if there is none.
Notices not_checked_in_notice(const Event& event, std::optional<DivisionId> division = std::nullopt);

}  // namespace steward::tournament
