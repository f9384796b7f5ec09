// Standings for groups, such as churches or schools.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/ranking/season.hpp"

namespace steward::tournament {

struct GroupMember {
  std::string group;  // empty for none
  std::string name;
  int points = 0;
};

struct GroupStanding {
  std::string group;
  int rank = 0;
  int points = 0;
  int players = 0;
  std::vector<GroupMember> counted;  // best first
  std::optional<int> boards;         // only in a team event
};

// Ranks groups by the sum of their players' points, or by that of their `best` top players. Players without a
// group are left out.
std::vector<GroupStanding> group_standings(std::vector<GroupMember> members,
                                           std::optional<int> best = std::nullopt);

// Returns what each person has earned for each group, on the days when they belonged to it.
std::vector<GroupMember> group_members(const Season& season);

}  // namespace steward::tournament
