#include "tournament/ranking/season.hpp"

#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "support/events.hpp"
#include "tournament/ranking/standings.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

// Makes each player the person with the player's own number.
Event with_people(Event event) {
  for (Player& player : event.players) player.identity.person = PersonId{number(player.id)};
  return event;
}

Season season_of(const std::vector<Event>& events, const std::string& points = "ahead") {
  SeasonBuilder builder({.points = SeasonPoints::parse(points)});
  for (const Event& event : events) builder.add(with_people(event));
  return std::move(builder).finish();
}

TEST(Season, LeavesOutSimulatedResults) {
  MatchRow simulated = played(2, "Ben", "Ann");
  simulated.result->source = Source::simulated;
  const Season season =
      season_of({past_event("One", Seed{1}, {}, {played(1, "Ann", "Ben"), simulated, played(2, "Cara", "")}),
                 past_event("Two", Seed{1}, {}, {played(1, "ANN", "Ben", {1, 1})})},
                "matches");
  const std::vector<SeasonEntry> entries = season.entries();
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_EQ(std::pair(entries[0].points, entries[1].points), std::pair(4, 1));
  EXPECT_EQ(season.simulated_left_out, 1);
}

const std::vector<Plan> every_format{
    {},
    {.cut = 4, .third_place = true},
    {.cut = 4, .cut_system = System::double_elimination, .consolation = true},
    {.system = System::round_robin},
    {.system = System::round_robin, .pools = 2},
    {.system = System::round_robin, .cut = 3, .pools = 2},
    {.system = System::knockout},
    {.system = System::knockout, .third_place = true, .consolation = true},
    {.system = System::double_elimination},
};

void expect_points_to_follow_places(const Event& event, const std::string& rule) {
  PerPlayer<int> points(event);
  for (const SeasonEntry& entry : season_of({event}, rule).entries())
    points[PlayerId{number(entry.identity.person)}] = entry.points;
  const std::vector<Standing> table = standings(event, open_division);
  const bool by_pool = ranks_within_pools(event, open_division, every_round);
  for (std::size_t i = 1; i < table.size(); ++i) {
    const PlayerId above = table[i - 1].player;
    const PlayerId below = table[i].player;
    if (by_pool && event[above].pool != event[below].pool) continue;
    EXPECT_GE(points[above], points[below]) << rule << ", place " << i;
    EXPECT_GE(points[below], 1);
  }
  if (rule == "ahead" && is_eliminating(event[open_division])) {
    EXPECT_EQ(points[table.front().player], std::ssize(table));
  }
}

TEST(Season, ABetterPlaceNeverEarnsFewerPoints) {
  for (std::uint64_t seed = 0; seed < 40 * every_format.size(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(Seed{seed});
    Event event = event_of(6 + static_cast<int>(random.below(12)), every_format[seed % every_format.size()],
                           Seed{seed});
    play_out(event, random);
    for (const char* rule : {"ahead", "10,8,6,5,1"}) expect_points_to_follow_places(event, rule);
  }
}

TEST(Season, AByeInABracketEarnsNothing) {
  Event event = event_of(6, {.system = System::knockout});
  while (next_stage(event, open_division) != nullptr) {
    pair_next(event);
    report_by_number(event);
  }
  EXPECT_EQ(mapped(season_of({event}).entries(), &SeasonEntry::points), (std::vector{6, 5, 3, 3, 1, 1}));
}

TEST(Season, LevelPlayersAreOrderedByTheirFirstPlaces) {
  const auto night = [](const char* first, const char* second, const char* third) {
    Event event = past_event("Night", Seed{1}, {.system = System::round_robin},
                             {played(1, first, second), played(2, first, third), played(3, second, third)});
    for (Player& player : event.players) player.identity.person = PersonId{player.name.front()};
    return event;
  };
  SeasonBuilder builder;
  builder.add(night("Cy", "Al", "Bo"));
  builder.add(night("Bo", "Al", "Cy"));
  const std::vector<SeasonEntry> entries = std::move(builder).finish().entries();
  EXPECT_EQ(mapped(entries, &SeasonEntry::points), (std::vector{4, 4, 4}));
  EXPECT_EQ(mapped(entries, &SeasonEntry::name), (std::vector<std::string>{"Bo", "Cy", "Al"}));
  EXPECT_EQ(mapped(entries, &SeasonEntry::rank), (std::vector{1, 1, 3}));
}

}  // namespace
}  // namespace steward::tournament
