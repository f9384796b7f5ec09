// Standings for the teams of a team event.
#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

struct TeamStanding {
  std::string name;
  int rank = 0;
  int points = 0;  // for the fixtures that are complete
  int boards = 0;  // the matches that its players have won
  int wins = 0;
  int losses = 0;
  int draws = 0;
  std::vector<PlayerId> players;
};

// Ranks the teams by fixture points, then boards, then the points from the fixtures among those who are
// level. With only two teams, the boards decide. Over several divisions, all the boards between two groups
// are one fixture, so that a group which is in fewer divisions has no fewer fixtures.
std::vector<TeamStanding> team_standings(const Event& event, const std::vector<DivisionId>& divisions,
                                         int last_round = every_round);

}  // namespace steward::tournament
