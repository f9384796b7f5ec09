// Decides which teams meet in each round. It is worked out again from the fixtures so far, so teams may come
// and go.
#pragma once

#include <array>
#include <vector>

#include "tournament/event/teams.hpp"

namespace steward::tournament::teams {

using TwoTeams = std::array<int, 2>;  // the lower first

class Calendar {
 public:
  Calendar(int teams, const std::vector<Fixture>& played);

  // Returns the next round's fixtures among the teams that are here, and counts them as played. Those who
  // have met least come first, and no two meet more than `most_meetings` times.
  std::vector<TwoTeams> next(const std::vector<bool>& is_here, int most_meetings);
  int times_met(TwoTeams teams) const { return meetings_[teams[0]][teams[1]]; }

 private:
  // Returns a round of the circle method, in which everyone meets once.
  std::vector<TwoTeams> circle_round(int round) const;

  int teams_;
  std::vector<std::vector<int>> meetings_;
};

}  // namespace steward::tournament::teams
