#include "base/names.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "base/short_names.hpp"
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

TEST(Names, SortByTheValueOfTheirNumbers) {
  const std::vector<std::string> sorted{"team",   "team2",    "team2b",    "team03",
                                        "team10", "team10x9", "team10x11", "teams"};
  std::vector<std::string> names(sorted.rbegin(), sorted.rend());
  std::ranges::sort(names, {}, in_natural_order);
  EXPECT_EQ(names, sorted);
}

std::vector<std::string> shortened(std::vector<std::string> names, NameStyle style) {
  std::vector<std::string*> places;
  places.reserve(names.size());
  for (std::string& name : names) places.push_back(&name);
  shorten_names(places, style);
  return names;
}

TEST(Names, AreShortenedAsFarAsStillTellsThemApart) {
  using Names = std::vector<std::string>;
  const Names full{
      "Ann Lee", "Ann Lewis",          "Ann Park",          "Ben O\u0301tt Jr", "Diaz, Cara", "李明",
      "Kid 12",  "Sam Taylor (Grace)", "Sam Taylor (Hope)", "Eve (2)",          "Jo May Lin", "Jo Ann Lin",
      "ann lee"};
  EXPECT_EQ(shortened(full, NameStyle::initial),
            (Names{"Ann Lee", "Ann Lew.", "Ann P.", "Ben O\u0301.", "Cara D.", "李明", "Kid 12",
                   "Sam T. (Grace)", "Sam T. (Hope)", "Eve", "Jo May L.", "Jo Ann L.", "Ann Lee"}));
  EXPECT_EQ(shortened(full, NameStyle::first),
            (Names{"Ann Lee", "Ann Lew.", "Ann P.", "Ben", "Cara", "李明", "Kid", "Sam (Grace)", "Sam (Hope)",
                   "Eve", "Jo May", "Jo Ann", "Ann Lee"}));
  EXPECT_EQ(shortened(full, NameStyle::full), full);
}

}  // namespace
}  // namespace steward
