#include "rules/history/label.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace steward::history {
namespace {

TEST(Label, IsReadHoweverItIsTyped) {
  for (const char* typed :
       {"B 1/3", "b1/3", "B 1⁄3", "B ⅓", "b⅓", " B 1 / 3 ", "B 1 of 3", "B-1/3", "Ｂ１／３", "B\u00A01/3"}) {
    EXPECT_EQ(parse_label(typed), (Label{Letter{'B'}, 1, 3})) << typed;
  }
  EXPECT_EQ(parse_label("r12"), (Label{Letter{'R'}, 12, 0}));
}

TEST(Label, IsNothingElse) {
  for (const char* typed : {"", "B", "1/3", "BB 1/3", "B 1/", "B 1/0", "B 1-3", "B 1 3", "B 1/3 x", "É 1/3",
                            "B 99999999999/3", "B1/3 B2/3"}) {
    EXPECT_EQ(parse_label(typed), std::nullopt) << typed;
  }
}

TEST(Label, SeveralStandInARow) {
  EXPECT_EQ(parse_labels("B 1/3 b2, C 1⁄2; and d3").size(), 4);
  EXPECT_EQ(to_strings(parse_letters("a, C and d")), (std::vector<std::string>{"A", "C", "D"}));
  EXPECT_TRUE(parse_letters("BC").empty());
}

TEST(StackSizes, AreEnoughForADeck) {
  EXPECT_EQ(to_string(parse_stacks("e5,B3 c=2 D 1/3")), "B3 C2 D3 E5");
  for (const char* typed : {"", "B", "B0", "B100", "B3 B3", "3 2"}) {
    EXPECT_EQ(testing::error_of([&] { parse_stacks(typed); }).code, "bad-value") << typed;
  }
}

}  // namespace
}  // namespace steward::history
