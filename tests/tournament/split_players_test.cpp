#include "tournament/past/split_players.hpp"

#include <gtest/gtest.h>

#include "support/events.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;
using Names = std::vector<std::string>;

Names split_in(const std::vector<MatchRow>& rows) {
  const Event event = past_event("Test", Seed{1}, {}, rows);
  Names names;
  for (const auto& [earlier, later] : split_players(event))
    names.push_back(event[earlier].name + "/" + event[later].name);
  return names;
}

TEST(SplitPlayers, ASlipIsFoundInAnyRound) {
  EXPECT_EQ(split_in({played(1, "Abyb", "Ben"), played(2, "Abby", "Ben"), played(3, "Abby", "Ben")}),
            Names{"Abyb/Abby"});
  EXPECT_EQ(split_in({played(1, "Abby", "Ben"), played(2, "Ben", "Abby."), played(3, "Abby", "Ben")}),
            Names{"Abby/Abby."});
  EXPECT_EQ(split_in({played(3, "Jose", ""), played(2, "José", "Ben"), played(1, "José", "Ben")}),
            Names{"José/Jose"});
}

TEST(SplitPlayers, PlayersOfOneRoundAreTwoPeople) {
  EXPECT_EQ(split_in({played(1, "Anna", "Ben"), played(2, "Anna", "Ben"), played(2, "Anne", "")}), Names{});
}

TEST(SplitPlayers, ALatecomerWithAnotherNameIsNoSlip) {
  EXPECT_EQ(split_in({played(1, "Abby", "Ben"), played(2, "Chloe", "Ben")}), Names{});
}

TEST(SplitPlayers, PlayersOfTwoDivisionsAreTwoPeople) {
  std::vector rows{played(1, "Anna", "Ben"), played(1, "Chloe", "Dev"), played(2, "Anne", "Dev")};
  rows[0].division = "Juniors";
  rows[1].division = rows[2].division = "Seniors";
  EXPECT_EQ(split_in(rows), Names{});
}

}  // namespace
}  // namespace steward::tournament
