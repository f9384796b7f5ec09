#pragma once

#include <string>

#include "app/workspace.hpp"
#include "views/timeline/records.hpp"

namespace steward::app {

// Stores it under the next number, and says where: "game 3 in Summer Camp".
std::string record_timeline(const Workspace& workspace, timeline::Record record);

views::Leaderboard timeline_results(const Workspace& workspace);

}  // namespace steward::app
