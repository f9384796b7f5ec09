#include "rules/core/house_rules.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace steward {
namespace {

using testing::error_of;

TEST(HouseRules, EveryDefaultIsAnAllowedValue) {
  for (const HouseRule& rule : house_rule_table()) {
    HouseRules rules;
    rules.set(rule.key, rule.default_value);
    EXPECT_TRUE(rules.is_default(rule.rule)) << rule.key;
  }
}

TEST(HouseRules, MistakesGetASuggestion) {
  HouseRules rules;
  EXPECT_EQ(error_of([&] { rules.set("max-copys=3"); }).fix, "did you mean max-copies?");
  EXPECT_EQ(error_of([&] { rules.set("waste-piles=6"); }).fix, "use 1 to 5");
  EXPECT_EQ(error_of([&] { rules.set("tiebreak-floor=1/0"); }).code, "bad-value");
}

}  // namespace
}  // namespace steward
