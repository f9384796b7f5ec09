// Groups are the churches, clubs and families whose players are kept apart. A group is not stored separately:
// it exists only as the name in Player::group.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

struct Group {
  std::string name;  // as spelled for its first player
  std::vector<PlayerId> players;
};

// Returns the groups in order of first entry. Names that differ only in case or spacing are one group.
std::vector<Group> groups_of(const Event& event);

// Returns a key that is equal for likely spellings of one group, such as "St Mary's", "St. Marys Church" and
// "Saint Mary".
std::string group_key(std::string_view name);

// Returns the sets of two or more names that look alike. The sets and their names keep the order of `names`.
std::vector<std::vector<std::string>> alike_groups(const std::vector<std::string>& names);

// Returns a warning for each set of names that look alike, with the command that merges them into the first.
// `merge` is that command without its arguments.
Diagnostics lookalike_groups(const std::vector<std::string>& names, const Suggestion& merge);
// Returns those warnings for an event's groups. The largest of each set is the one to merge into.
Diagnostics lookalike_groups(const Event& event);

// Moves the players of the groups `from` to the group `into`, and returns them. `into` may be a new name, or
// a better spelling of one of `from`.
std::vector<PlayerId> merge_groups(Event& event, const std::vector<std::string>& from,
                                   const std::string& into);

}  // namespace steward::tournament
