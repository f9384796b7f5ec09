#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "support/errors.hpp"
#include "support/events.hpp"
#include "tournament/operations/by_hand.hpp"
#include "tournament/schedule/find_match.hpp"
#include "tournament/schedule/tally.hpp"
#include "tournament/stages/swiss/stage.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

std::set<std::set<std::string>> pairs_in(const Event& event) {
  std::set<std::set<std::string>> pairs;
  for (const Match& match : last_round(event).matches)
    pairs.insert({event[match.seats[0]].name, !match.is_bye() ? event[match.seats[1]].name : ""});
  return pairs;
}

TEST(Rounds, DefaultNumber) {
  for (const auto& [players, rounds] :
       {std::pair(2, 1), {3, 3}, {4, 3}, {8, 3}, {9, 4}, {16, 4}, {17, 5}, {1024, 10}, {1025, 11}}) {
    EXPECT_EQ(swiss::default_rounds(players), rounds) << players;
  }
}

TEST(Rounds, SmallFieldsNeverPaintThemselvesIntoACorner) {
  for (const auto& [players, rounds] :
       {std::pair(5, 4), {6, 4}, {7, 6}, {8, 6}, {9, 9}, {10, 8}, {11, 11}, {12, 11}}) {
    for (std::uint64_t seed = 0; seed < (players <= 8 ? 150 : 6); ++seed) {
      Event event = event_of(players, {.rounds = rounds}, Seed{seed});
      Random random(Seed{seed});
      for (int round = 1; round <= rounds; ++round) {
        ASSERT_EQ(pair_next(event).notices, Notices{}) << players << " players, seed " << seed;
        report_at_random(event, random);
      }
    }
  }
}

TEST(Rounds, AnUnavoidableRematchIsPairedAndAnnounced) {
  Event event = event_of(2, {.rounds = 2});
  pair_next(event);
  report_by_number(event);
  EXPECT_TRUE(mentions(pair_next(event).notices.at(0), "Rematch at table 1"));
}

TEST(Rounds, PlayersWhoWerePairedHaveMetWhateverTheResult) {
  for (const MatchResult& result :
       {MatchResult::agreed_draw(), MatchResult::both_absent(), MatchResult::forfeit_by(Side::first)}) {
    Event event = event_of(14);
    pair_next(event);
    const auto first = pairs_in(event);
    const auto open = open_matches(event);
    record(event, open[0], result);
    report_by_number(event);
    pair_next(event);
    for (const auto& pair : pairs_in(event)) EXPECT_FALSE(first.contains(pair));
  }
}

TEST(Rounds, NobodyGetsASecondByeWhileAnotherHasNone) {
  Event event = event_of(15, {.rounds = 9});
  for (int round = 1; round <= 9; ++round) {
    pair_next(event);
    report_by_number(event);
  }
  const auto tallies = tally(event, open_division);
  for (const Player& player : event.players) EXPECT_LE(tallies[player.id].byes, 1);
}

TEST(Rounds, ASecondByeIsGivenAndAnnouncedWhereOnlyItAvoidsARematch) {
  Event event = past_event("Test", Seed{1}, {.rounds = 4},
                           {played(1, "E", ""), played(1, "A", "B"), played(2, "E", "A"), played(3, "E", "F"),
                            played(3, "A", "C")});
  drop(event, {find_player(event, "C")});
  const Notices notices = pair_next(event).notices;
  EXPECT_EQ(pairs_in(event), (std::set<std::set<std::string>>{{"A", "F"}, {"E", ""}}));
  EXPECT_TRUE(mentions(notices.at(0), "Repeated bye: E"));
}

TEST(Rounds, AwardedByesAndAnOddFieldGoTogether) {
  for (int awarded = 1; awarded <= 7; ++awarded) {
    Event event = event_of(7);
    for (int i = 1; i <= awarded; ++i) arrange(event, PlayerId{i}, 1, Arrangement::awarded_bye);
    pair_next(event);
    EXPECT_EQ(std::ranges::count(last_round(event).matches, MatchKind::awarded_bye, &Match::kind), awarded);
    EXPECT_EQ(std::ranges::count(last_round(event).matches, MatchKind::bye, &Match::kind), (7 - awarded) % 2);
  }
}

TEST(Rounds, TheOrderOfEntryHasNoSayButTheSeedHas) {
  Event forwards = event_of(20);
  Event backwards = new_event("Test", forwards.seed);
  for (int i = 20; i >= 1; --i) Registrar(backwards).add("P" + std::to_string(i));
  Event reseeded = event_of(20, {}, Seed{2});
  for (Event* event : {&forwards, &backwards, &reseeded}) pair_next(*event);
  EXPECT_EQ(pairs_in(forwards), pairs_in(backwards));
  EXPECT_NE(pairs_in(forwards), pairs_in(reseeded));
}

TEST(Rounds, AFixedTableNeverChangesWhoMeets) {
  Event plain = event_of(10);
  Event fixed = plain;
  change_details(fixed, PlayerId{3}, {.fixed_table = 2});
  pair_next(plain);
  pair_next(fixed);
  EXPECT_EQ(pairs_in(plain), pairs_in(fixed));
  EXPECT_EQ(last_round(fixed).match_of(PlayerId{3})->table, 2);
}

TEST(Rounds, AnOpenTableBlocksTheNextRoundAndIsNamed) {
  Event event = event_of(4);
  pair_next(event);
  record(event, match_at(event, 1), MatchResult{{2, 0}});
  EXPECT_TRUE(mentions(error_of([&] { pair_next(event); }).message, "table 2"));
}

TEST(Rounds, RedrawingDiscardsNoResultSilently) {
  Event event = event_of(16);
  pair_next(event);
  const auto first = pairs_in(event);
  record(event, match_at(event, 1), MatchResult{{2, 0}});
  EXPECT_EQ(error_of([copy = event] {
              Event changed = copy;
              pair_again(changed, {}, Results::keep);
            }).code,
            "would-discard");
  EXPECT_TRUE(mentions(pair_again(event, {}, Results::discard).notices.at(0), "Discarded round 1, table 1"));
  EXPECT_NE(pairs_in(event), first);
}

TEST(Rounds, ALateEntryPlaysTheByeAndDisturbsNobody) {
  Event event = event_of(5);
  pair_next(event);
  const Round before = last_round(event);
  const PlayerId late = Registrar(event).add("Late");
  admit(event, {late});
  EXPECT_TRUE(
      std::equal(before.matches.begin(), before.matches.end() - 1, last_round(event).matches.begin()));
  EXPECT_EQ(last_round(event).match_of(late)->seats[0], before.matches.back().seats[0]);
}

TEST(Rounds, ALateEntryWithNobodyToPlayDoesNotBlockTheNextRound) {
  Event event = event_of(4);
  pair_next(event);
  const PlayerId late = Registrar(event).add("Late");
  EXPECT_TRUE(mentions(admit(event, {late}).at(0), "joins from round 2"));
  report_by_number(event);
  pair_next(event);
  EXPECT_NE(last_round(event).match_of(late), nullptr);
}

TEST(RoundRobin, EveryoneMeetsEveryoneOnceEvenAfterASwapInRoundOne) {
  for (int players = 2; players <= 21; ++players) {
    Event event = event_of(players, {.system = System::round_robin});
    pair_next(event);
    const Match first = last_round(event).matches.front();
    const auto elsewhere =
        std::ranges::find_if(event.players, [&](const Player& player) { return !first.has(player.id); });
    if (players > 2) swap_seats(event, first.seats[0], elsewhere->id, Results::keep);
    for (report_by_number(event); next_stage(event, open_division); report_by_number(event)) {
      ASSERT_EQ(pair_next(event).notices, Notices{}) << players;
    }
    EXPECT_EQ(event.rounds_paired(), round_robin_rounds(players));
    const auto tallies = tally(event, open_division);
    for (const Player& player : event.players)
      EXPECT_EQ(std::ssize(tallies[player.id].meetings), players - 1);
  }
}

TEST(RoundRobin, ThoseWhoStayAllMeetWhenOthersLeave) {
  Event event = event_of(16, {.system = System::round_robin});
  for (int round = 1; next_stage(event, open_division); ++round) {
    pair_next(event);
    report_by_number(event);
    if (round == 2 || round == 5) drop(event, {PlayerId{round}});
  }
  const auto tallies = tally(event, open_division);
  for (const PlayerId a : event.active_in(open_division)) {
    for (const PlayerId b : event.active_in(open_division))
      EXPECT_EQ(std::ranges::count(tallies[a].meetings, b, &Meeting::opponent), a == b ? 0 : 1);
  }
}

}  // namespace
}  // namespace steward::tournament
