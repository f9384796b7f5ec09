#include "tournament/ranking/standings.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "support/events.hpp"
#include "tournament/schedule/find_match.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

Standing standing_of(const Event& event, const char* name) {
  const auto table = standings(event, open_division);
  return *std::ranges::find(table, find_player(event, name), &Standing::player);
}

Event three_players() {
  return past_event(
      "Test", Seed{1}, {},
      {played(1, "A", "B", {2, 1}), played(1, "C", ""), played(2, "A", "C", {1, 1, 1}), played(2, "B", "")});
}

// The positions of the default tie-breaks.
enum : std::size_t { omw, gw, ogw };

TEST(Standings, FiguresFollowTheirDefinitions) {
  const Standing a = standing_of(three_players(), "A");
  EXPECT_EQ(a.tally.points(), 4);
  EXPECT_DOUBLE_EQ(a.tie_breaks.at(omw), (3.0 / 6 + 4.0 / 6) / 2);
  EXPECT_DOUBLE_EQ(a.tie_breaks.at(gw), 10.0 / 18);
  EXPECT_DOUBLE_EQ(a.tie_breaks.at(ogw), (9.0 / 15 + 10.0 / 15) / 2);
  EXPECT_DOUBLE_EQ(standing_of(three_players(), "B").tie_breaks.at(omw), 4.0 / 6) << "a bye is no opponent";
}

TEST(Standings, TheFloorIsAHouseRule) {
  Event event = past_event("Test", Seed{1}, {}, {played(1, "A", "B")});
  EXPECT_DOUBLE_EQ(standing_of(event, "B").tie_breaks.at(gw), 1.0 / 3);
  event.rules.set("floor-own-gw=false");
  EXPECT_EQ(standing_of(event, "B").tie_breaks.at(gw), 0);
  EXPECT_DOUBLE_EQ(standing_of(event, "A").tie_breaks.at(ogw), 1.0 / 3);
  event.rules.set("tiebreak-floor=0.25");
  EXPECT_EQ(standing_of(event, "A").tie_breaks.at(omw), 0.25);
}

TEST(Standings, LevelPlayersShareARank) {
  const auto table =
      standings(past_event("Test", Seed{1}, {}, {played(1, "A", "B"), played(1, "C", "D")}), open_division);
  EXPECT_EQ((std::vector{table[0].rank, table[1].rank, table[2].rank, table[3].rank}),
            (std::vector{1, 1, 3, 3}));
  EXPECT_EQ(table[0].decider, Decider::lot);
}

TEST(Standings, HeadToHeadOrdersATieBeforeTheLot) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Event event = past_event("Test", Seed{seed}, {}, {played(1, "A", "B"), played(2, "B", "C")});
    event.rules.set("tiebreak-floor=1");  // makes every tie-break equal
    const auto table = standings(event, open_division);
    EXPECT_EQ(event[table[0].player].name, "A");
    EXPECT_EQ(table[1].rank, 1);
    EXPECT_EQ(table[0].decider, Decider::head_to_head);
  }
}

TEST(Standings, BothAbsentIsALossForEach) {
  Event event = event_of(2);
  pair_next(event);
  record(event, match_at(event, 1), MatchResult::both_absent());
  for (const Standing& standing : standings(event, open_division)) {
    EXPECT_EQ(standing.tally.losses, 1);
    EXPECT_EQ(standing.tally.points(), 0);
  }
}

TEST(Standings, APlayerWhoLeftStaysListed) {
  Event event = three_players();
  drop(event, {find_player(event, "A")});
  EXPECT_EQ(standings(event, open_division).size(), 3U);
}

}  // namespace
}  // namespace steward::tournament
