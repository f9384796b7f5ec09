#include "tournament/stages/teams/calendar.hpp"

#include <algorithm>
#include <vector>

#include "tournament/schedule/schedule.hpp"

namespace steward::tournament::teams {

Calendar::Calendar(int teams, const std::vector<Fixture>& played)
    : teams_(teams), meetings_(teams, std::vector<int>(teams)) {
  for (const Fixture& fixture : played) ++meetings_[fixture.teams[0]][fixture.teams[1]];
}

std::vector<TwoTeams> Calendar::circle_round(int round) const {
  const int circle = round_robin_rounds(teams_);
  std::vector<TwoTeams> meetings;
  for (int team = 0; team < circle; ++team) {
    const int opposite = (round + 1 - team + circle) % circle;
    // The team that faces itself meets the one outside the circle, or rests if there is none.
    const int other = opposite == team ? circle : opposite;
    if (team < other && other < teams_) meetings.push_back({team, other});
  }
  return meetings;
}

std::vector<TwoTeams> Calendar::next(const std::vector<bool>& is_here, int most_meetings) {
  std::vector<std::vector<TwoTeams>> rounds;
  int fewest = most_meetings;
  for (int round = 0; round < round_robin_rounds(teams_); ++round) {
    std::vector<TwoTeams>& own = rounds.emplace_back(circle_round(round));
    std::erase_if(own, [&](TwoTeams teams) { return !is_here[teams[0]] || !is_here[teams[1]]; });
    for (const TwoTeams teams : own) fewest = std::min(fewest, times_met(teams));
  }
  if (fewest == most_meetings) return {};
  for (std::vector<TwoTeams>& own : rounds)
    std::erase_if(own, [&](TwoTeams teams) { return times_met(teams) > fewest; });

  // Take the fullest round of the circle, and fill it up from the others.
  std::ranges::stable_sort(rounds, std::greater(),
                           [](const std::vector<TwoTeams>& own) { return own.size(); });
  std::vector<TwoTeams> chosen;
  std::vector<bool> is_busy(teams_);
  for (const std::vector<TwoTeams>& own : rounds) {
    for (const TwoTeams teams : own) {
      if (is_busy[teams[0]] || is_busy[teams[1]]) continue;
      is_busy[teams[0]] = is_busy[teams[1]] = true;
      ++meetings_[teams[0]][teams[1]];
      chosen.push_back(teams);
    }
  }
  return chosen;
}

}  // namespace steward::tournament::teams
