// `results`, which is the same command for SAINTS and TIMELINE.
#pragma once

#include "cli/call.hpp"
#include "views/history/leaderboard.hpp"

namespace steward::cli {

inline constexpr Flag each_game{"--games", "List the games instead"};

inline Exit answer_with(const Call& call, views::Leaderboard board) {
  if (call.has(each_game)) board.shows = views::Leaderboard::Shows::games;
  return call.answer(board);
}

}  // namespace steward::cli
