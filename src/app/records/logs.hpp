// Recording games in a log, and listing the results of a game.
#pragma once

#include <optional>
#include <vector>

#include "app/event/scope.hpp"
#include "tournament/operations/log.hpp"
#include "views/results/game_results.hpp"

namespace steward::app {

// How a game is to be recorded.
struct LogTerms {
  std::optional<Date> date;  // Default: today, or the day of the game that is corrected.
  bool corrects = false;
  std::optional<int> number;  // The game to correct. Default: the latest.
  Consent consent;
};

// Stores a game in the log that choose_log finds, and starts that log if there is none. The scores of SAINTS
// go to the newest game that was set up for the same players and has none yet. In The Great Commission, a
// table has one result for each deal.
views::Receipt record_game(const Workspace& workspace, events::EventGame game, tournament::LoggedGame played,
                           const LogTerms& terms = {});

// Stores games that have been set up, without results. Returns a note that says where, and any warnings.
Diagnostics record_setups(const Workspace& workspace, events::EventGame game,
                          std::vector<tournament::LoggedGame> setups, const Consent& consent);

views::Receipt remove_game(const Workspace& workspace, events::EventGame game, int number);

views::GameResults game_results(const Scope& scope, events::EventGame game);

}  // namespace steward::app
