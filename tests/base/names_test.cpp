#include "base/names.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace steward {
namespace {

using testing::error_of;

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

}  // namespace
}  // namespace steward
