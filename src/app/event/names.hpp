// Correcting the names of players and groups, in one event or in all.
#pragma once

#include <string>
#include <vector>

#include "app/event/scope.hpp"

namespace steward::app {

// Renames a player of one event. Without --event, a name that only logs have is renamed in each unfinished
// log. The entry stays with its person if the new name is another spelling. Otherwise it goes to whoever has
// that name.
views::Receipt rename_player(const Scope& scope, const std::string& typed, const std::string& new_name);
// Renames a person in every event, as one change. If `to` is another person's name, the two become one.
views::Receipt rename_everywhere(const Workspace& workspace, const std::string& from, const std::string& to);

views::Receipt merge_groups(const Scope& scope, const std::vector<std::string>& from,
                            const std::string& into);
views::Receipt merge_groups_everywhere(const Workspace& workspace, const std::vector<std::string>& from,
                                       const std::string& into);

}  // namespace steward::app
