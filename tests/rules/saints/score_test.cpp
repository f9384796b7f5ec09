#include "rules/saints/score.hpp"

#include <gtest/gtest.h>

#include "support/church_history.hpp"

namespace steward::saints {
namespace {

int points_of(std::string_view cards, std::string_view role_stacks = "Z") {
  Player player{.role = history::Role{"Scribe", history::parse_letters(role_stacks), Card{.name = "Quill"}}};
  for (const Card& card : testing::history_cards(cards)) player.hand.add(card);
  return score(player).points();
}

TEST(SaintsScore, ACompletedStackScoresItsCards) {
  EXPECT_EQ(points_of("B3/3 B1/3 B2/3"), 3);
  EXPECT_EQ(points_of("B1/3 B2/3 B3/3 C1/2 C2/2 F1/1"), 6);
}

TEST(SaintsScore, AStackWithAGapScoresNothing) {
  EXPECT_EQ(points_of("E1/5 E2/5 E3/5 E5/5 C1/2"), 0);
}

TEST(SaintsScore, AnArtifactScoresOneAndTheRolesOwnTwo) {
  EXPECT_EQ(points_of("Lantern Slate"), 2);
  EXPECT_EQ(points_of("Quill"), 2);
}

TEST(SaintsScore, TheRoleAddsThreeOnceAllItsStacksAreComplete) {
  EXPECT_EQ(points_of("B1/3 B2/3 B3/3 C1/2", "B C"), 3);
  EXPECT_EQ(points_of("B1/3 B2/3 B3/3 C1/2 C2/2", "B C"), 5 + 3);
  EXPECT_EQ(points_of("C1/2 C2/2", ""), 2);
}

TEST(SaintsScore, TheMostPointsWinAndEqualScoresShare) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(winners(std::vector<Result>{{"Ann", 4}, {"Ben", 5}}), Names{"Ben"});
  EXPECT_EQ(winners(std::vector<Result>{{"Ann", 5}, {"Ben", 4}, {"Cy", 5}}), (Names{"Ann", "Cy"}));
}

}  // namespace
}  // namespace steward::saints
