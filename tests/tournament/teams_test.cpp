#include "tournament/event/teams.hpp"

#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "support/events.hpp"
#include "tournament/ranking/team_standings.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

// The teams are called A, B and so on.
Event teams_of(const std::vector<int>& sizes, const Plan& plan = {.system = System::teams},
               Seed seed = Seed{1}) {
  Event event = new_event("Test", seed, plan);
  Registrar registrar(event);
  for (std::size_t team = 0; team < sizes.size(); ++team) {
    const std::string name(1, static_cast<char>('A' + team));
    for (int i = 1; i <= sizes[team]; ++i) registrar.add(name + std::to_string(i), {.group = name});
  }
  return event;
}

void expect_fair_turns(const Event& event) {
  const Teams teams(event, open_division);
  const PerPlayer<Tally> tallies = tally(event, open_division);
  for (const Group& team : teams.all()) {
    const auto [fewest, most] =
        std::ranges::minmax(mapped(team.players, [&](PlayerId player) { return tallies[player].rounds(); }));
    EXPECT_GE(fewest, 1) << team.name;
    EXPECT_LE(most - fewest, 1) << team.name;
  }
}

int rematches_in(const Event& event) {
  std::set<std::pair<PlayerId, PlayerId>> met;
  int rematches = 0;
  for (const MatchId id : all_matches(event))
    rematches += met.emplace(event[id].seats[0], event[id].seats[1]).second ? 0 : 1;
  return rematches;
}

TEST(Teams, TwoTeamsPlayInFairTurnsWithTheFewestRematches) {
  for (int larger = 1; larger <= 12; ++larger) {
    for (int smaller = 1; smaller <= larger; ++smaller) {
      SCOPED_TRACE(std::to_string(larger) + " v " + std::to_string(smaller));
      Random random(Seed{1});
      Event event = teams_of({larger, smaller});
      play_out(event, random);
      const int rounds = std::max(3, (larger + smaller - 1) / smaller);
      EXPECT_EQ(event.rounds_paired(), rounds);
      EXPECT_EQ(std::ssize(all_matches(event)), rounds * smaller);
      EXPECT_EQ(rematches_in(event), std::max(0, rounds - larger) * smaller);
      expect_fair_turns(event);
    }
  }
}

TEST(Teams, EachPairOfTeamsMeetsOnceInACycle) {
  for (int teams = 3; teams <= 11; ++teams) {
    for (const int cycles : {1, 2}) {
      Random random(Seed{2});
      std::vector<int> sizes(teams);
      for (int& size : sizes) size = 2 + static_cast<int>(random.below(3));
      Event event = teams_of(sizes, {.system = System::teams, .cycles = cycles});
      play_out(event, random);
      EXPECT_EQ(event.rounds_paired(), cycles * round_robin_rounds(teams));
      std::map<std::array<int, 2>, int> meetings;
      for (const Fixture& fixture : Teams(event, open_division).fixtures()) ++meetings[fixture.teams];
      EXPECT_EQ(std::ssize(meetings), teams * (teams - 1) / 2);
      for (const auto& [pair, count] : meetings) EXPECT_EQ(count, cycles);
      expect_fair_turns(event);
    }
  }
}

// Plays a round in which the first seats win `wins` boards and lose the others.
void play_round(Event& event, int wins) {
  pair_next(event);
  for (const MatchId id : open_matches(event))
    record(event, id, MatchResult{wins-- > 0 ? Score{2, 0} : Score{0, 2}});
}

TEST(Teams, BetweenTwoTeamsTheBoardsDecide) {
  Event event = teams_of({5, 5});
  for (const int wins : {3, 3, 0}) play_round(event, wins);
  const std::vector<TeamStanding> table = team_standings(event, {open_division});
  EXPECT_EQ(mapped(table, &TeamStanding::name), (std::vector<std::string>{"B", "A"}));
  EXPECT_EQ(mapped(table, &TeamStanding::boards), (std::vector{9, 6}));
  EXPECT_EQ(mapped(table, &TeamStanding::points), (std::vector{3, 6}));
}

TEST(Teams, LevelTeamsAreOrderedByTheirOwnFixture) {
  // A and D win two fixtures each, and B and C one.
  const std::set<std::string> wins{"DA", "AB", "AC", "DB", "CD", "BC"};
  Event event = teams_of({1, 1, 1, 1});
  while (next_stage(event, open_division) != nullptr) {
    pair_next(event);
    for (const MatchId id : open_matches(event)) {
      const std::string teams = event[event[id].seats[0]].group + event[event[id].seats[1]].group;
      record(event, id, MatchResult{wins.contains(teams) ? Score{2, 0} : Score{0, 2}});
    }
  }
  const std::vector<TeamStanding> table = team_standings(event, {open_division});
  EXPECT_EQ(mapped(table, &TeamStanding::name), (std::vector<std::string>{"D", "A", "B", "C"}));
  EXPECT_EQ(mapped(table, &TeamStanding::rank), (std::vector{1, 2, 3, 4}));
}

}  // namespace
}  // namespace steward::tournament
