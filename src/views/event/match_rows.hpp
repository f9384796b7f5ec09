// Matches as rows that `event import`, `report --file` and `pair --file` all read back. steward-csv(5) has
// the columns. Those for the plan, pools and brackets come only if the event needs them to be read back
// whole.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"
#include "views/view.hpp"

namespace steward::views {

Table matches_table(const tournament::Event& event, const std::vector<tournament::MatchId>& matches);

// Every match. With the further columns, also a row for each player whom no match names, or shows in their
// pool.
Table event_table(const tournament::Event& event);

}  // namespace steward::views
