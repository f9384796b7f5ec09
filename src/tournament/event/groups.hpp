// The churches, clubs and families whose players are kept apart. A group exists only as its players' text for
// it.
#pragma once

#include "base/diagnostic.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

struct Group {
  std::string name;  // as its first player has it
  std::vector<PlayerId> players;
};

// In order of first entry. Names that differ only in case or spacing are one group.
std::vector<Group> groups_of(const Event& event);

// Equal for spellings that are surely meant as one: "St Mary's", "St. Marys Church", "Saint Mary".
std::string group_key(std::string_view name);

// A warning, with the command that joins them, for each group that looks like a larger one. With `among`,
// only where one of these players is in either.
Diagnostics lookalike_groups(const Event& event,
                             const std::optional<std::vector<PlayerId>>& among = std::nullopt);

// The same among the groups of several events.
Diagnostics lookalike_groups(const std::vector<std::string>& names);

// Moves every player of `from` to `into`, which may be a new name. Returns both as they were.
std::pair<Group, Group> merge_groups(Event& event, std::string_view from, std::string_view into);

}  // namespace steward::tournament
