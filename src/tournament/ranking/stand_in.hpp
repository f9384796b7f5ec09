// The name under which a forgotten child's results stay.
#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Returns a name such as "Former player 3" that is not among `taken`.
std::string unused_stand_in(const std::vector<std::string>& taken);

// Returns such a name for a player. The lots that order tied players are drawn from their names, so it looks
// for a number that leaves the standings in their order.
std::string stand_in_for(Event event, PlayerId player, std::vector<std::string> taken);

}  // namespace steward::tournament
