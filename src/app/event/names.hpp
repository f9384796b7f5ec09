// Finding and correcting misspelt names. A person is recognised from one event to the next by name alone, so
// a misspelling must be noticed, and corrected in every event.
#pragma once

#include "app/event/scope.hpp"

namespace steward::app {

// Returns a warning for each of `names` that is not among `known_names` but closely resembles one of them. A
// resemblance to a name in `company` is ignored, as those are certainly different people.
Diagnostics names_like_others(const std::vector<std::string>& known_names,
                              const std::vector<std::string>& names, const std::vector<std::string>& company);
// Returns those warnings for all of an event's players, compared with the names in the other events.
Diagnostics players_like_others(Session& session);
// Returns those warnings for players who have just been entered and are not saved yet.
Diagnostics newcomers_like_others(Session& session, const std::vector<tournament::PlayerId>& newcomers);

// Renames a player of one event. Without --event, a name that only logs have is renamed in each unfinished
// log.
views::Receipt rename_player(const Scope& scope, const std::string& player, const std::string& name);
// Renames the player whose full name is `from` in every event, as one change.
views::Receipt rename_everywhere(const Workspace& workspace, const std::string& from, const std::string& to);

}  // namespace steward::app
