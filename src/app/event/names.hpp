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

// In one event: an entered player, or a name in its recorded games. There it may join two names.
views::Receipt rename_player(const Scope& scope, const std::string& player, const std::string& name);
// In every event that has this whole name. Each gets a change of its own, all in one transaction.
views::Receipt rename_everywhere(const Workspace& workspace, const std::string& from, const std::string& to);

}  // namespace steward::app
