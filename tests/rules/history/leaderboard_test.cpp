#include "rules/history/leaderboard.hpp"

#include <gtest/gtest.h>

namespace steward::history {
namespace {

TEST(HistoryLeaderboard, RanksByWinsThenPointsAndSharesRanks) {
  using enum Leaderboard::Outcome;
  Leaderboard board;
  board.add("Dee", 30, lost);
  board.add("Ann", 4, won);
  board.add("ANN", 5, lost);
  board.add("Ben", 9, won);
  board.add("Cy", 10, won);
  std::string shown;
  for (const auto& row : board.standings()) shown += std::to_string(row.rank) + row.name + ' ';
  EXPECT_EQ(shown, "1Cy 2Ann 2Ben 4Dee ");
}

}  // namespace
}  // namespace steward::history
