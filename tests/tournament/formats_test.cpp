// What each format promises, at many sizes. app/event_model_test.cpp adds the mishaps.
#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "support/errors.hpp"
#include "support/events.hpp"
#include "tournament/operations/chosen_seeds.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/find_match.hpp"
#include "tournament/stages/round_robin/colouring.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

std::vector<Match> matches_of(const Event& event) {
  std::vector<Match> all;
  for (const Round& round : event[open_division].rounds)
    std::ranges::copy_if(round.matches, std::back_inserter(all), &Match::is_reported);
  return all;
}

std::vector<int> ranks_of(const Event& event) {
  std::vector<int> ranks;
  for (const Standing& row : standings(event, open_division)) ranks.push_back(row.rank);
  return ranks;
}

void expect_all_met(const Event& event, int times) {
  const auto tallies = tally(event, open_division);
  for (const PlayerId a : event.active_in(open_division)) {
    for (const PlayerId b : event.active_in(open_division))
      ASSERT_EQ(tallies[a].times_met(b), a != b && event[a].pool == event[b].pool ? times : 0);
  }
}

int widest_lead_of_sides(const Event& event) {
  std::map<PlayerId, int> lead;
  for (const Match& match : matches_of(event)) {
    ++lead[match.seats[0]];
    --lead[match.seats[1]];
  }
  int widest = 0;
  for (const auto& [player, own] : lead) widest = std::max(widest, std::abs(own));
  return widest;
}

TEST(Formats, EveryPlanTakesTheRoundsThatItForetold) {
  const std::vector<Plan> plans{{.system = System::knockout, .third_place = true},
                                {.system = System::knockout, .consolation = true},
                                {.system = System::knockout, .third_place = true, .consolation = true},
                                {.system = System::double_elimination},
                                {.cut = 5, .cut_system = System::double_elimination, .consolation = true},
                                {.system = System::round_robin, .cut = 4, .pools = 2}};
  Random random(Seed{1});
  for (const Plan& plan : plans) {
    for (int players = 4; players <= 34; ++players) {
      Event event = event_of(players, plan);
      const Length length = total_length(event, open_division);
      play_out(event, random);
      EXPECT_GE(event.rounds_paired(), length.least) << players;
      EXPECT_LE(event.rounds_paired(), length.most) << players;
    }
  }
}

TEST(DoubleElimination, ThoseWhoGoOutAtOneStepShareARank) {
  Random random(Seed{2});
  Event event = event_of(13, {.system = System::double_elimination});
  play_out(event, random);
  EXPECT_EQ(ranks_of(event), (std::vector{1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13}));
}

TEST(DoubleElimination, TheFinalIsPlayedAgainOnlyIfTheRuleSaysSo) {
  for (const bool reset : {true, false}) {
    Event event = event_of(2, {.system = System::double_elimination});
    event.rules.set("final-reset", reset ? "true" : "false");
    for (const Score score : {Score{2, 0}, Score{0, 2}}) {
      pair_next(event);
      record(event, match_at(event, 1), MatchResult{score});
    }
    EXPECT_EQ(phase_of(event, open_division), reset ? Phase::ready : Phase::complete);
    EXPECT_EQ(ranks_of(event), (std::vector{1, reset ? 1 : 2}));
  }
}

TEST(DoubleElimination, ACorrectionMovesBothPlayersAndLeavesTheRestOfTheNextRound) {
  Event event = event_of(8, {.system = System::double_elimination});
  for (int round = 1; round <= 2; ++round) {
    pair_next(event);
    report_by_number(event);
  }
  const MatchId first = match_at(event, 1, 1);
  const Match was = event[first];
  record(event, first, was.result->as_match().mirrored(), {Overwriting::Correct::yes, Results::discard});
  EXPECT_EQ(last_round(event).match_of(*was.winner())->part, Part::losers);
  EXPECT_EQ(last_round(event).match_of(*was.loser())->part, Part::main);
  EXPECT_EQ(open_matches(event).size(), 2U);
}

TEST(Consolation, ItHoldsExactlyThoseWhoLoseTheirFirstMatchAndRanksThemLast) {
  Random random(Seed{3});
  for (int players = 2; players <= 40; ++players) {
    Event event =
        event_of(players, {.system = System::knockout, .third_place = players % 3 == 0, .consolation = true});
    play_out(event, random);
    std::set<PlayerId> seen;
    std::set<PlayerId> expected;
    std::set<PlayerId> consoled;
    for (const Match& match : matches_of(event)) {
      if (!seen.contains(*match.loser())) expected.insert(*match.loser());
      for (const PlayerId player : match.seats) {
        seen.insert(player);
        if (match.kind == MatchKind::third_place) expected.erase(player);
        if (match.part == Part::consolation) consoled.insert(player);
      }
    }
    if (expected.size() < 2) expected.clear();
    ASSERT_EQ(consoled, expected) << players;
    const auto table = standings(event, open_division);
    for (std::size_t i = 0; i < table.size(); ++i)
      EXPECT_EQ(consoled.contains(table[i].player), i >= table.size() - consoled.size()) << players;
  }
}

TEST(RoundRobin, EachCycleIsCompleteAndTheSidesAreFair) {
  Random random(Seed{4});
  for (int players = 2; players <= 14; ++players) {
    for (int cycles = 1; cycles <= 3; ++cycles) {
      Event event =
          event_of(players, {.system = System::round_robin, .rounds = cycles * round_robin_rounds(players)});
      play_out(event, random);
      expect_all_met(event, cycles);
      EXPECT_LE(widest_lead_of_sides(event), 1) << players << " players, " << cycles << " cycles";
    }
  }
}

TEST(RoundRobin, AfterALateEntryAllMeetWithAtMostOneSpareRoundInEachCycle) {
  Random random(Seed{5});
  for (int trial = 0; trial < 300; ++trial) {
    const int players = 3 + trial % 11;
    const int cycles = 1 + trial % 2;
    const int late = 1 + trial % 3;
    Event event = event_of(players, {.system = System::round_robin, .cycles = cycles}, Seed{random.next()});
    event.rules.set("rest-round", trial % 4 < 2 ? "win" : "nothing");
    const int played = 1 + static_cast<int>(random.below(total_length(event, open_division).most));
    for (int round = 1; round <= played; ++round) {
      report_at_random(event, random);
      pair_next(event);
    }
    for (int i = 0; i < late; ++i) admit(event, {Registrar(event).add("Late " + std::to_string(i))});
    report_at_random(event, random);
    play_out(event, random);
    expect_all_met(event, cycles);
    EXPECT_LE(event.rounds_paired(), played + cycles * (players + late)) << trial;
    EXPECT_LE(widest_lead_of_sides(event), 2) << trial;
  }
}

TEST(RoundRobin, AnyPairsFitInOneRoundMoreThanTheBusiestNeeds) {
  Random random(Seed{6});
  for (int trial = 0; trial < 400; ++trial) {
    const int players = 2 + trial % 20;
    std::vector<round_robin::Pair> pairs;
    std::vector<std::size_t> load(players);
    for (int a = 0; a < players; ++a) {
      for (int b = a + 1; b < players; ++b) {
        if (random.below(2 + trial % 30) == 0) continue;
        pairs.emplace_back(a, b);
        ++load[a];
        ++load[b];
      }
    }
    const auto rounds = round_robin::into_rounds(players, pairs);
    ASSERT_LE(rounds.size(), std::ranges::max(load) + 1);
    std::vector<round_robin::Pair> placed;
    for (const auto& round : rounds) {
      std::set<int> seated;
      for (const auto& [a, b] : round) ASSERT_TRUE(seated.insert(a).second && seated.insert(b).second);
      placed.insert(placed.end(), round.begin(), round.end());
    }
    std::ranges::sort(placed);
    ASSERT_EQ(placed, pairs);
  }
}

TEST(RoundRobin, AnAnnulledLeaverGivesNobodyAnEdgeHoweverLateItIsDone) {
  for (int annulled_after = 2; annulled_after <= 5; ++annulled_after) {
    Event event = event_of(6, {.system = System::round_robin});
    for (int round = 1; round <= 5; ++round) {
      pair_next(event);
      report_by_number(event);
      if (round == 2) drop(event, {PlayerId{1}});
      if (round == annulled_after) annul(event, PlayerId{1});
    }
    const auto table = standings(event, open_division);
    for (int i = 0; i < 5; ++i) EXPECT_EQ(table[i].tally.points(), 3 * (4 - i)) << annulled_after;
    EXPECT_EQ(table[5].player, PlayerId{1});
  }
}

TEST(RoundRobin, WhoeverComesBackAfterBeingAnnulledMakesUpTheirMatches) {
  Event event = event_of(5, {.system = System::round_robin});
  while (next_stage(event, open_division) != nullptr) {
    pair_next(event);
    report_by_number(event);
    if (event.rounds_paired() == 1) annul(event, PlayerId{1});
    if (event.rounds_paired() == 3) reinstate(event, PlayerId{1});
  }
  expect_all_met(event, 1);
}

TEST(Pools, SeedsGoInASnakeAndGroupsAreSpread) {
  Event event = event_of(14, {.system = System::round_robin, .pools = 3});
  choose_seeds(event, {open_division}, {PlayerId{1}, PlayerId{2}, PlayerId{3}, PlayerId{4}, PlayerId{5}});
  for (int i = 6; i <= 14; ++i) event[PlayerId{i}].group = std::to_string(i % 3);
  pair_next(event);
  std::vector<int> seeded;
  std::set<std::pair<std::string, int>> spread;
  for (const Player& player : event.players) {
    if (player.chosen_seed) seeded.push_back(*player.pool);
    if (!player.chosen_seed) spread.emplace(player.group, *player.pool);
  }
  EXPECT_EQ(seeded, (std::vector{1, 2, 3, 3, 2}));
  EXPECT_EQ(spread.size(), 9U);
}

TEST(Pools, AMatchThatWasSatOutIsMadeUp) {
  Random random(Seed{7});
  Event event = event_of(8, {.system = System::round_robin, .pools = 2});
  arrange(event, PlayerId{1}, 2, Arrangement::sits_out);
  play_out(event, random);
  expect_all_met(event, 1);
  EXPECT_EQ(event.rounds_paired(), 4);
}

TEST(Pools, TheCutSpreadsEachPoolOverTheBracketAndTheBestKeepTheByes) {
  Random random(Seed{8});
  for (int pools = 2; pools <= 8; ++pools) {
    for (int cut = pools; cut <= 4 * pools; cut += pools) {
      Event event = event_of(4 * pools + 1, {.system = System::round_robin, .cut = cut, .pools = pools},
                             Seed{random.next()});
      while (!is_eliminating(event[open_division])) {
        report_at_random(event, random);
        pair_next(event);
      }
      const int size = static_cast<int>(std::bit_ceil(static_cast<unsigned>(cut)));
      for (int branches = 2; branches < size; branches *= 2) {
        std::map<std::pair<int, int>, int> mates;
        for (const Match& match : last_round(event).matches) {
          for (const PlayerId player : match.seats)
            ++mates[{2 * match.slot * branches / size, *event[player].pool}];
          EXPECT_EQ(match.is_bye(), event[match.seats[0]].seed <= size - cut);
        }
        for (const auto& [branch, count] : mates)
          EXPECT_LE(count, (cut / pools + branches - 1) / branches) << pools << " pools, top " << cut;
      }
    }
  }
}

}  // namespace
}  // namespace steward::tournament
