#pragma once

#include <string>
#include <vector>

#include "rules/saints/record.hpp"
#include "views/history/leaderboard.hpp"
#include "views/receipt.hpp"

namespace steward::views {

// "Ann 12, Ben 9", or only the names of a game that has no scores yet.
std::string summary_of(const saints::Record& record);

// For a game that has its scores.
Receipt receipt_of(const std::string& event, const saints::Record& record, Diagnostics notes);

Leaderboard leaderboard_of(const std::string& event, const std::vector<saints::Record>& records);

}  // namespace steward::views
