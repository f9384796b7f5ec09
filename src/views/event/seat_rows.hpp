// The tables of the other three games as rows, one for each seat. `event import`, `report --file` and `pair
// --file` all read them back.
#pragma once

#include "views/event/matches.hpp"

namespace steward::views {

Table seats_table(const tournament::Event& event, const std::vector<tournament::MatchId>& matches);

}  // namespace steward::views
