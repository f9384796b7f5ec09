#include <algorithm>

#include <gtest/gtest.h>

#include "support/errors.hpp"
#include "support/events.hpp"
#include "tournament/operations/chosen_seeds.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/find_match.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

TEST(Bracket, TheTopSeedsGetTheByesAndMeetLast) {
  std::vector<std::pair<int, int>> pairs;
  Event event = event_of(6, {.system = System::knockout});
  choose_seeds(event, {open_division}, event.active_in(open_division));
  pair_next(event);
  for (const Match& match : last_round(event).matches) {
    pairs.emplace_back(number(match.seats[0]), number(match.at(Side::second).value_or(PlayerId{})));
  }
  EXPECT_EQ(pairs, (std::vector<std::pair<int, int>>{{1, 0}, {4, 5}, {2, 0}, {3, 6}}));
}

TEST(Bracket, AKnockoutOfAnySizeHasOneWinnerAfterOneMatchFewerThanPlayers) {
  Random random(Seed{1});
  for (int players = 2; players <= 33; ++players) {
    Event event = event_of(players, {.system = System::knockout});
    play_out(event, random);
    std::ptrdiff_t matches = 0;
    for (const Round& round : event[open_division].rounds)
      matches += std::ranges::count_if(round.matches, &Match::is_reported);
    EXPECT_EQ(matches, players - 1);
    const auto table = standings(event, open_division);
    EXPECT_EQ(table[0].player, last_round(event).matches.at(0).winner());
    EXPECT_EQ(table[1].rank, 2);
  }
}

TEST(Bracket, FinalPlacingsRespectTheCut) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Random random(Seed{seed});
    Event event = event_of(13, {.cut = 6, .third_place = true}, Seed{seed});
    play_out(event, random);
    const auto swiss = standings(event, open_division, 4);
    const auto table = standings(event, open_division);
    const auto& finals = last_round(event).matches;
    ASSERT_EQ(finals.size(), 2U);
    EXPECT_EQ(table[0].player, finals[0].winner());
    EXPECT_EQ(table[1].player, finals[0].loser());
    EXPECT_EQ(table[2].player, finals[1].winner());
    EXPECT_EQ(table[3].player, finals[1].loser());
    for (int i = 0; i < 6; ++i) EXPECT_EQ(event[swiss[i].player].seed, i + 1);
    for (int i = 0; i < 6; ++i) EXPECT_TRUE(event[table[i].player].seed);
  }
}

TEST(Bracket, ADrawIsRefused) {
  Event event = event_of(2, {.system = System::knockout});
  pair_next(event);
  for (const MatchResult& draw : {MatchResult{{1, 1, 1}}, MatchResult::agreed_draw()}) {
    EXPECT_EQ(error_of([&] { record(event, match_at(event, 1), draw); }).code, "knockout-draw");
  }
}

TEST(Bracket, WhenBothAreAbsentTheNextOpponentGetsABye) {
  Event event = event_of(4, {.system = System::knockout});
  pair_next(event);
  record(event, match_at(event, 1), MatchResult::both_absent());
  report_by_number(event);
  pair_next(event);
  EXPECT_EQ(last_round(event).matches.at(0).kind, MatchKind::bye);
  EXPECT_EQ(phase_of(event, open_division), Phase::complete);
}

TEST(Bracket, WhenAWholeHalfIsGoneTheFinalIsABye) {
  Event event = event_of(16, {.system = System::knockout, .third_place = true});
  pair_next(event);
  for (int table = 5; table <= 8; ++table) record(event, match_at(event, table), MatchResult::both_absent());
  report_by_number(event);
  Random random(Seed{1});
  play_out(event, random);
  ASSERT_EQ(last_round(event).matches.size(), 1U);
  EXPECT_EQ(last_round(event).matches[0].kind, MatchKind::bye);
}

TEST(Bracket, ANewWinnerOfAnOldMatchNamesTheLaterMatchesAndNeedsLeave) {
  Event event = event_of(8, {.system = System::knockout});
  for (int round = 1; round <= 3; ++round) {
    pair_next(event);
    report_by_number(event);
  }
  const MatchId first = match_at(event, 1, 1);
  const PlayerId loser = *event[first].loser();
  const Match other_semi = event[match_at(event, 2, 2)];
  const Result reversed = event[first].result->as_match().mirrored();

  Event refusing = event;
  const Diagnostic refusal =
      error_of([&] { record(refusing, first, reversed, {Overwriting::Correct::yes}); });
  EXPECT_TRUE(mentions(refusal.message, "round 2, table 1"));
  EXPECT_TRUE(mentions(refusal.message, "round 3, table 1"));

  record(event, first, reversed, {Overwriting::Correct::yes, Results::discard});
  EXPECT_EQ(event.rounds_paired(), 2);
  EXPECT_TRUE(last_round(event).match_of(loser)->is_open());
  EXPECT_EQ(last_round(event).matches.at(1), other_semi);
}

}  // namespace
}  // namespace steward::tournament
