#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Whatever in the event cannot be so, a sentence each. No command leaves any of these behind.
std::vector<std::string> audit(const Event& event);

}  // namespace steward::tournament
