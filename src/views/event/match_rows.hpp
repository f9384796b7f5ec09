// Returns the matches as rows that `event import`, `report --file` and `pair --file` all read back. Rise of
// Revival has a row for each match, and the other games have one for each seat. steward-csv(5) lists the
// columns.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"
#include "views/view.hpp"

namespace steward::views {

Table matches_table(const tournament::Event& event, const std::vector<tournament::MatchId>& matches);

// Returns the rows of every match, and then a row for each player who is in no match, or whose pool no match
// shows.
Table event_table(const tournament::Event& event);

}  // namespace steward::views
