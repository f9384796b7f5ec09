#include "base/random.hpp"

#include <numeric>

#include <gtest/gtest.h>

namespace steward {
namespace {

TEST(Random, GivesTheReferenceOutputOfSplitMix64) {
  Random random(Seed{1234567});
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Random, TheShuffleAndDerivedSeedsArePinned) {
  std::vector<int> cards(10);
  std::iota(cards.begin(), cards.end(), 0);
  Random(derive(Seed{1}, "deal")).shuffle(cards);
  EXPECT_EQ(cards, (std::vector{7, 6, 5, 4, 3, 9, 0, 8, 1, 2}));
}

}  // namespace
}  // namespace steward
