// Standings for groups, such as churches or schools.
#pragma once

#include <optional>
#include <string>
#include <vector>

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
};

// Ranks groups by the sum of their players' points, or by that of their `best` top players. Players without a
// group are left out.
std::vector<GroupStanding> group_standings(std::vector<GroupMember> members,
                                           std::optional<int> best = std::nullopt);

}  // namespace steward::tournament
