#include <gtest/gtest.h>

#include "support/errors.hpp"
#include "tournament/event/result.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

TEST(Score, ABestOfThreeHasAtMostThreeWinsAndThreeDraws) {
  for (const char* good : {"2-0", "3-0", "0-0", "1-1-1", "2-1-3", "2–1", "2:1", " 2 - 1 "})
    EXPECT_TRUE(is_possible(parse_score(good))) << good;
  for (const char* bad : {"2-2", "4-0", "3-1", "0-0-4", "2", "2-1-0-0", "-1-2", "a-b", "", "2147483647-1"}) {
    EXPECT_EQ(error_of([&] { checked(parse_score(bad)); }).code, "bad-score") << bad;
  }
}

}  // namespace
}  // namespace steward::tournament
