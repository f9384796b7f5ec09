// Options and helpers for the commands that record and list games, which all four games share.
#pragma once

#include <vector>

#include "app/records/logs.hpp"
#include "cli/call.hpp"

namespace steward::cli {

inline constexpr Day played_on{"--date", "The date of the game, such as 2027-03-06. Default: today"};
inline constexpr Flag correct_game{"--correct",
                                   "Replace the latest recorded game, or the one chosen with --game"};
inline constexpr Number game_option{"--game", 1, 999'999'999,
                                    "With --correct, the number of the game to replace"};

// Records the game, as --date, --correct and --game ask.
views::Receipt record_in_log(const Call& call, events::EventGame game, tournament::LoggedGame played);

// Returns a game's `remove` and `results` commands.
Commands log_commands(events::EventGame game);

}  // namespace steward::cli
