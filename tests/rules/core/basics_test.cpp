#include <numeric>

#include <gtest/gtest.h>

#include "rules/core/house_rules.hpp"
#include "rules/core/names.hpp"
#include "rules/core/random.hpp"
#include "support/errors.hpp"

namespace steward {
namespace {

using testing::error_of;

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

TEST(Names, CardsMatchHoweverTheyAreTyped) {
  EXPECT_EQ(card_key("Children’s  Café-Tent"), card_key("children's cafe tent"));
  EXPECT_NE(card_key("かき"), card_key("かぎ"));
}

TEST(Names, PeopleDifferByAccentsButNotByCaseOrSpacing) {
  EXPECT_EQ(person_key(" JOSÉ  luis"), person_key("Jose\u0301 Luis"));
  EXPECT_NE(person_key("José"), person_key("Jose"));
}

TEST(Names, TheLimitCountsCharactersNotBytes) {
  std::string name;
  for (int i = 0; i < 200; ++i) name += "é";
  EXPECT_EQ(checked_name(name, "a name"), name);
  EXPECT_EQ(error_of([&] { checked_name(name + 'x', "a name"); }).code, "limit");
  for (const char* bad : {"", " \u200B ", "a\x1B", "\xFF"})
    EXPECT_EQ(error_of([&] { checked_name(bad, "a name"); }).code, "bad-name");
}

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
