#pragma once

#include <string>

#include "app/records/logs.hpp"
#include "app/workspace.hpp"
#include "views/timeline/records.hpp"

namespace steward::app {

struct RecordedTimeline {
  std::string where;  // "game 3 in Summer Camp"
  views::Receipt receipt;
};

// Stores it under the next number, or in the place of the game that it corrects.
RecordedTimeline record_timeline(const Workspace& workspace, timeline::Record record,
                                 const LogTerms& log = {});
views::Receipt remove_timeline_game(const Workspace& workspace, int number);

views::Leaderboard timeline_results(const Workspace& workspace, NameStyle names);

}  // namespace steward::app
