// Backups, exports, deleting, and checking a file.
#pragma once

#include <string>

#include "app/event/scope.hpp"
#include "app/workspace.hpp"
#include "views/event/export.hpp"

namespace steward::app {

// Copies the whole database, with every event in it, to the file or into the folder that `typed` names.
views::Receipt back_up(const Workspace& workspace, const std::string& typed, const Consent& consent);

enum class Names { keep, replace };
// Returns a whole event for export. Deck lists and match sheets may contain players' names, so they are left
// out when names are replaced or shortened.
views::Export export_event(const Scope& scope, Names names);

// Runs SQLite's own checks and audits every event. Throws an Error that lists the faults, if there are any.
views::Receipt check_database(const Workspace& workspace);

// Checks a backup and replaces the database with it. A copy of the old database is kept in the same folder.
views::Receipt restore(const Workspace& workspace, const std::string& path, const Consent& consent);

views::Receipt delete_event(const Workspace& workspace, const std::string& name, const Consent& consent);

// Erases a child's name from the database and from steward's own copies of it, once the user has confirmed.
views::Receipt forget_player(const Workspace& workspace, const std::string& typed, const Consent& consent);

}  // namespace steward::app
