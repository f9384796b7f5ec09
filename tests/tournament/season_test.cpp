#include "tournament/ranking/season.hpp"

#include <gtest/gtest.h>

#include "support/events.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

TEST(Season, SumsByNameWithoutSimulatedResults) {
  MatchRow simulated = played(2, "Ben", "Ann");
  simulated.result->source = Source::simulated;
  Season season;
  season.add(past_event("One", Seed{1}, {}, {played(1, "Ann", "Ben"), simulated, played(2, "Cara", "")}));
  season.add(past_event("Two", Seed{1}, {}, {played(1, "ANN", "Ben", {1, 1})}));
  const auto ranking = season.ranking();
  ASSERT_EQ(ranking.size(), 2U);
  EXPECT_EQ(std::pair(ranking[0].points, ranking[1].points), std::pair(4, 1));
  EXPECT_EQ(season.simulated_left_out(), 1);
}

}  // namespace
}  // namespace steward::tournament
