#include "tournament/ranking/group_standings.hpp"

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/ranks.hpp"

namespace steward::tournament {

std::vector<GroupStanding> group_standings(std::vector<GroupMember> members, std::optional<int> best) {
  std::ranges::stable_sort(members, std::greater(), &GroupMember::points);
  std::map<std::string, GroupStanding> by_key;
  for (const GroupMember& member : members) {
    if (member.group.empty()) continue;
    GroupStanding& standing =
        by_key.try_emplace(in_natural_order(plain_key(member.group)), GroupStanding{member.group})
            .first->second;
    ++standing.players;
    if (best && standing.players > best) continue;
    standing.points += member.points;
    standing.counted.push_back(member);
  }
  auto table = mapped(by_key, [](const auto& keyed) { return keyed.second; });
  std::ranges::stable_sort(table, std::greater(), &GroupStanding::points);
  assign_ranks(table, [](const GroupStanding& standing) { return standing.points; });
  return table;
}

std::vector<GroupMember> group_members(const Season& season) {
  std::vector<GroupMember> members;
  std::map<std::pair<PersonId, std::string>, std::size_t> positions;
  for (const SeasonEntry& entry : season.entries()) {
    for (const SeasonResult& result : entry.results) {
      const auto [position, is_new] =
          positions.try_emplace({entry.identity.person, plain_key(result.group)}, members.size());
      if (is_new) members.push_back({result.group, entry.name});
      members[position->second].points += result.counted ? result.points : 0;
    }
  }
  return members;
}

}  // namespace steward::tournament
