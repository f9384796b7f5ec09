#include "tournament/ranking/team_standings.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/ranks.hpp"
#include "tournament/event/teams.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament {
namespace {

struct Contender : TeamStanding {
  std::map<std::string, int> points_against;  // by the other team's key
  int points_among_level = 0;
};

// A fixture between two teams, which are known by their keys.
struct Encounter {
  std::map<std::string, int> boards_won;
  bool is_open = false;
};

void add_encounter(Contender& team, const Encounter& encounter, const std::string& own,
                   const std::string& opponent, const events::Points& points) {
  const int won = encounter.boards_won.at(own);
  const int lost = encounter.boards_won.at(opponent);
  team.boards += won;
  if (encounter.is_open) return;
  ++(won > lost ? team.wins : won < lost ? team.losses : team.draws);
  const int earned = points_for(won > lost   ? Verdict::won
                                : won < lost ? Verdict::lost
                                             : Verdict::drawn,
                                points);
  team.points += earned;
  team.points_against[opponent] += earned;
}

}  // namespace

std::vector<TeamStanding> team_standings(const Event& event, const std::vector<DivisionId>& divisions,
                                         int last_round) {
  std::map<std::string, Contender> by_key;
  std::map<std::tuple<std::string, std::string, int>, Encounter> encounters;
  for (const DivisionId division : divisions) {
    const Teams teams(event, division);
    const auto keys = mapped(teams.all(), [](const Group& team) { return plain_key(team.name); });
    for (int team = 0; team < teams.size(); ++team) {
      by_key[keys[team]].name = teams.all()[team].name;
      append(by_key[keys[team]].players, teams.all()[team].players);
    }
    for (const Fixture& fixture : teams.fixtures(last_round)) {
      const auto [first, second] = std::minmax(keys[fixture.teams[0]], keys[fixture.teams[1]]);
      Encounter& encounter = encounters[{first, second, divisions.size() == 1 ? fixture.round : 0}];
      for (const int side : {0, 1})
        encounter.boards_won[keys[fixture.teams[side]]] += fixture.boards_won[side];
      encounter.is_open = encounter.is_open || fixture.is_open;
    }
  }
  const events::Points points = event.scoring().points;
  for (const auto& [key, encounter] : encounters) {
    const auto& [first, second, round] = key;
    add_encounter(by_key.at(first), encounter, first, second, points);
    add_encounter(by_key.at(second), encounter, second, first, points);
  }
  for (auto& [key, team] : by_key) {
    for (const auto& [opponent, earned] : team.points_against) {
      const Contender& other = by_key.at(opponent);
      if (other.points == team.points && other.boards == team.boards) team.points_among_level += earned;
    }
  }
  const auto merit = [&](const Contender& team) {
    return by_key.size() == 2 ? std::tuple(0, team.boards, 0)
                              : std::tuple(team.points, team.boards, team.points_among_level);
  };
  auto table = mapped(by_key, [](const auto& keyed) { return keyed.second; });
  std::ranges::stable_sort(table, std::greater(), merit);
  assign_ranks(table, merit);
  return {table.begin(), table.end()};
}

}  // namespace steward::tournament
