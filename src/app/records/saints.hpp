#pragma once

#include <string>
#include <vector>

#include "app/records/logs.hpp"
#include "app/saints/referee.hpp"
#include "app/workspace.hpp"
#include "views/saints/records.hpp"
#include "views/saints/setup.hpp"

namespace steward::app {

// Stores each table as a game without scores, and adds a note that says so.
void record_saints_setup(const Workspace& workspace, views::SaintsSetup& setup, const Catalogs& catalogs);

// `words` are "NAME=POINTS" for each player, or the path of one score sheet or finished log. The scores go to
// the newest game that was set up for the same players and has none, or else to a new game.
views::Receipt record_saints_scores(const Workspace& workspace, const std::vector<std::string>& words,
                                    Catalogs& catalogs, const SaintsTerms& terms, const LogTerms& log);
views::Receipt remove_saints_game(const Workspace& workspace, int number);

views::Leaderboard saints_results(const Workspace& workspace, NameStyle names);

}  // namespace steward::app
