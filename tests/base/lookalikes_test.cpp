#include "base/lookalikes.hpp"

#include <gtest/gtest.h>

namespace steward {
namespace {

bool look_alike(const std::string& known, const std::string& typed) {
  Lookalikes names;
  names.add(known);
  return !names.of(typed).empty();
}

TEST(Lookalikes, AccentsOrderAndOneSlip) {
  for (const char* typed :
       {"Cara Díaz", "Diaz, Cara", "Cara Dias", "CARA  DIAZ", "Cara Daiz", "Carra Diaz", "Car Diaz"}) {
    EXPECT_TRUE(look_alike("Cara Diaz", typed)) << typed;
    EXPECT_TRUE(look_alike(typed, "Cara Diaz")) << typed;
  }
  EXPECT_TRUE(look_alike("Fay", "Fya"));
  EXPECT_TRUE(look_alike("Jon", "John"));
  EXPECT_TRUE(look_alike("Hannah", "Hanna"));
}

TEST(Lookalikes, ADigitOrAFirstLetterIsNoSlip) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"Ann B", "Ann C"},     {"Player 112", "Player 121"}, {"Molly", "Polly"}, {"Cara Diaz", "Kara Diaz"},
      {"Ann Lee", "Ben Lee"}, {"Team 1", "Team 11"},        {"李明", "李华"}};
  for (const auto& [a, b] : pairs) EXPECT_FALSE(look_alike(a, b)) << a;
}

}  // namespace
}  // namespace steward
