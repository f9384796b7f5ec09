// Seating at tables. The checks here count for themselves, and share no code with the search.
#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "rules/core/seating.hpp"
#include "support/events.hpp"
#include "tournament/operations/audit.hpp"
#include "tournament/operations/by_hand.hpp"
#include "tournament/stages/tables/designs.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;
using events::EventGame;

Event saints_event(int players, int rounds, Seed seed = Seed{1}) {
  return event_of(players, PlanChange{.rounds = rounds, .game = EventGame::saints}.applied_to({}), seed);
}

void report_all(Event& event) {
  for (const MatchId id : open_matches(event)) {
    const int seats = event[id].seats.size();
    record(event, id, TableResult{.points = std::vector(seats, 5)});
  }
}

void play_round(Event& event) {
  pair_next(event);
  report_all(event);
}

void play_all(Event& event) {
  while (next_stage(event, open_division) != nullptr) play_round(event);
}

template <class Visit>
void for_each_pair(const Event& event, const Visit& visit) {
  for (const Round& round : event[open_division].rounds) {
    for (const Match& match : round.matches) {
      for (const PlayerId a : match.seats) {
        for (const PlayerId b : match.seats) {
          if (a < b) visit(a, b);
        }
      }
    }
  }
}

int repeats_in(const Event& event) {
  std::set<std::pair<PlayerId, PlayerId>> met;
  int repeats = 0;
  for_each_pair(event, [&](PlayerId a, PlayerId b) { repeats += met.emplace(a, b).second ? 0 : 1; });
  return repeats;
}

void expect_no_repeat(int players, int rounds) {
  Event event = saints_event(players, rounds, static_cast<Seed>(players));
  play_all(event);
  ASSERT_EQ(event[open_division].rounds_paired(), rounds);
  EXPECT_EQ(repeats_in(event), 0) << players << " players";
  EXPECT_TRUE(audit(event).empty());
  for (const Round& round : event[open_division].rounds) {
    std::vector<int> sizes;
    sizes.reserve(round.matches.size());
    for (const Match& match : round.matches) sizes.push_back(match.seats.size());
    EXPECT_EQ(sizes, table_sizes(players, 4));
  }
}

TEST(Tables, AreAsFewAndAsEvenAsCanBe) {
  EXPECT_EQ(table_sizes(9, 4), (std::vector{3, 3, 3}));
  EXPECT_EQ(table_sizes(10, 4), (std::vector{4, 3, 3}));
  EXPECT_EQ(table_sizes(5, 4), (std::vector{3, 2}));
  EXPECT_EQ(table_sizes(3, 1), (std::vector{1, 1, 1}));
}

TEST(Tables, NobodyMeetsTwiceInAnAfternoon) {
  for (const int players : {9, 13, 14}) expect_no_repeat(players, 4);
  for (int players = 15; players <= 70; ++players) expect_no_repeat(players, 5);
}

TEST(Tables, ReachTheBestPublishedSchedules) {
  for (const auto& [players, rounds] :
       std::map<int, int>{{21, 7}, {22, 7}, {23, 7}, {24, 7}, {28, 9}, {32, 10}, {36, 11}, {40, 13}})
    expect_no_repeat(players, rounds);
}

TEST(Tables, TheConstructionsGiveTheRoundsThatTheManualLists) {
  const std::map<int, std::size_t> up_to{{14, 4},  {20, 5},  {24, 7},  {26, 8},  {28, 9},  {29, 8},
                                         {32, 10}, {36, 11}, {38, 12}, {40, 13}, {44, 11}, {48, 15}};
  for (int players = 13; players <= 48; ++players)
    EXPECT_EQ(tables::design_for(players, (players + 3) / 4, 99).size(), up_to.lower_bound(players)->second)
        << players;
}

TEST(Tables, EveryDesignSeatsEveryoneOnceARoundAndRepeatsNoPair) {
  for (int seats = 1; seats <= 6; ++seats) {
    for (int players = 1; players <= 110; ++players) {
      const std::vector<int> sizes = table_sizes(players, seats);
      const tables::Timetable design = tables::design_for(players, static_cast<int>(sizes.size()), 20);
      ASSERT_FALSE(design.empty());
      std::set<std::pair<int, int>> met;
      for (const tables::Layout& layout : design) {
        std::set<int> seated;
        for (const tables::TablePlayers& company : layout) {
          for (const int a : company) {
            seated.insert(a);
            const auto is_new = [&](int b) { return a >= b || met.emplace(a, b).second; };
            ASSERT_TRUE(std::ranges::all_of(company, is_new)) << players << " at tables of " << seats;
          }
        }
        ASSERT_EQ(std::ssize(seated), players);
      }
    }
  }
}

TEST(Tables, ThePlanSurvivesALeaverAnArrivalAndASwap) {
  Event event = saints_event(32, 10);
  pair_next(event);
  swap_seats(event, last_round(event).matches[0].seats[0], last_round(event).matches[1].seats[0],
             Results::keep);
  report_all(event);
  play_round(event);
  drop(event, {PlayerId{5}});
  play_round(event);
  admit(event, {Registrar(event).add("Late")});
  play_all(event);
  EXPECT_EQ(repeats_in(event), 0);
}

TEST(Tables, AChangedNumberOfTablesIsPlannedAgain) {
  for (const int change : {-3, -2, 1, 3}) {
    Event event = saints_event(24, 5);
    play_round(event);
    play_round(event);
    for (int i = 1; i <= -change; ++i) drop(event, {PlayerId{i}});
    for (int i = 1; i <= change; ++i) admit(event, {Registrar(event).add("Late " + std::to_string(i))});
    drop(event, {PlayerId{24}});
    play_all(event);
    EXPECT_EQ(repeats_in(event), 0) << change;
  }
}

TEST(Tables, SmallTablesAndSeatsAreSharedAndGroupsKeptApart) {
  Event event = saints_event(30, 4);
  for (Player& player : event.players) player.group = std::to_string(number(player.id) % 10);
  play_all(event);
  PerPlayer<int> small(event);
  PerPlayer<int> first(event);
  for (const Round& round : event[open_division].rounds) {
    for (const Match& match : round.matches) {
      EXPECT_LE(++first[match.seats[0]], 2);
      for (const PlayerId player : match.seats)
        EXPECT_LE(small[player] += match.seats.size() == 3 ? 1 : 0, 1);
    }
  }
  for_each_pair(event, [&](PlayerId a, PlayerId b) { EXPECT_NE(event[a].group, event[b].group); });
}

TEST(Tables, EveryoneHasEachSeatOnceInFourFullRounds) {
  Event event = saints_event(20, 4);
  play_all(event);
  std::set<std::pair<PlayerId, int>> had;
  for (const Round& round : event[open_division].rounds) {
    for (const Match& match : round.matches) {
      for (int seat = 0; seat < 4; ++seat) had.emplace(match.seats[seat], seat);
    }
  }
  EXPECT_EQ(had.size(), 80U);
}

// With fewer tables than seats, each table of four must hold two from one table of the round before.
TEST(Tables, UnavoidableRepeatsAreFewestAndAnnounced) {
  for (const auto& [players, least] : std::map<int, int>{{8, 4}, {10, 1}, {11, 2}, {12, 3}}) {
    Event event = saints_event(players, 2);
    EXPECT_FALSE(pair_next(event).notices.empty());
    report_all(event);
    EXPECT_NE(pair_next(event).notices.at(0).text().find("could not avoid"), std::string::npos);
    EXPECT_EQ(repeats_in(event), least);
  }
}

TEST(Tables, TheSeedAloneDecides) {
  const auto played = [](Seed seed) {
    Event event = saints_event(22, 3, seed);
    play_all(event);
    return event[open_division].rounds.back().matches;
  };
  EXPECT_EQ(played(Seed{1}), played(Seed{1}));
  EXPECT_NE(played(Seed{1}), played(Seed{2}));
}

}  // namespace
}  // namespace steward::tournament
