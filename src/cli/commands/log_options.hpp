// What the commands about the three logs share.
#pragma once

#include "app/records/logs.hpp"
#include "cli/call.hpp"
#include "views/history/leaderboard.hpp"

namespace steward::cli {

inline constexpr Flag each_game{"--games", "List the games instead"};
inline constexpr Day played_on{"--date", "The day of the game, as 2027-03-06; else today"};
inline constexpr Flag correct_game{"--correct", "Replace a recorded game: the latest, or that of --game"};
inline constexpr Number game_option{"--game", 1, 999'999'999, "With --correct: the game's number"};
inline constexpr Number game_argument{"GAME", 1, game_option.most, "The game's number"};

inline app::LogTerms log_terms(const Call& call) {
  if (call.has(game_option) && !call.has(correct_game)) throw call.usage_error("--game goes with --correct");
  return {call.get(played_on), call.has(correct_game) ? app::Overwrite::allowed : app::Overwrite::refused,
          call.get(game_option), call.consent()};
}

template <views::Receipt (*Remove)(const app::Workspace&, int)>
Exit remove_game(Call& call) {
  return call.answer(Remove(call.workspace(), *call.get(game_argument)));
}

inline Exit answer_with(const Call& call, views::Leaderboard board) {
  if (call.has(each_game)) board.shows = views::Leaderboard::Shows::games;
  return call.answer(board);
}

}  // namespace steward::cli
