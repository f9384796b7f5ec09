#pragma once

#include <string>
#include <vector>

#include "rules/timeline/record.hpp"
#include "views/history/leaderboard.hpp"

namespace steward::views {

Leaderboard leaderboard_of(const std::string& event, const std::vector<timeline::Record>& records);

}  // namespace steward::views
