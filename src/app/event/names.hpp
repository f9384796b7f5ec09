// A person is known from one event to the next by name alone, so a slip in it must be noticed, and mended
// everywhere.
#pragma once

#include "app/event/scope.hpp"

namespace steward::app {

// A warning for each of these names that is not known, and very like one that is. Names in `company` are
// surely other people's.
Diagnostics names_like_others(const std::vector<std::string>& known_names,
                              const std::vector<std::string>& names, const std::vector<std::string>& company);
// For an event's players, against the names of the other events.
Diagnostics players_like_others(Session& session);
// For players who have just been entered, and are not saved yet.
Diagnostics newcomers_like_others(Session& session, const std::vector<tournament::PlayerId>& newcomers);

// Renames a player of one event. Without --event, a name that only logs have is renamed in each unfinished
// log.
views::Receipt rename_player(const Scope& scope, const std::string& player, const std::string& name);
// Renames a whole name in every event that has it, as one change.
views::Receipt rename_everywhere(const Workspace& workspace, const std::string& from, const std::string& to);

}  // namespace steward::app
