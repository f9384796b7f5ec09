// Groups are the churches, clubs and families whose players are kept apart. A group is not stored separately:
// it exists only as the name in Player::group.
#pragma once

#include "base/diagnostic.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

struct Group {
  std::string name;  // as spelled for its first player
  std::vector<PlayerId> players;
};

// Returns the groups in order of first entry. Names that differ only in case or spacing are one group.
std::vector<Group> groups_of(const Event& event);

// Returns a key that is equal for spellings of the same group, such as "St Mary's", "St. Marys Church" and
// "Saint Mary".
std::string group_key(std::string_view name);

// Returns a warning, with the command that merges them, for each group whose name looks like that of a group
// at least as large. With `among`, it warns only if one of those players is in either group.
Diagnostics lookalike_groups(const Event& event,
                             const std::optional<std::vector<PlayerId>>& among = std::nullopt);

// Returns similar warnings for group names that were collected from several events.
Diagnostics lookalike_groups(const std::vector<std::string>& names);

// Moves every player of `from` to `into`, which may be a new name. Returns both groups as they were before.
std::pair<Group, Group> merge_groups(Event& event, std::string_view from, std::string_view into);

}  // namespace steward::tournament
