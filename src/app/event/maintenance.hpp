// Backups, exports, deleting, and checking a file.
#pragma once

#include <string>

#include "app/event/scope.hpp"
#include "app/workspace.hpp"
#include "views/event/export.hpp"

namespace steward::app {

// The whole file, with every event in it, to a file or into a folder.
views::Receipt back_up(const Workspace& workspace, const std::string& typed, const Consent& consent);

enum class Names { keep, replace };
// Deck lists and sheets may hold names, so they are left out when names are replaced or shortened.
views::Export export_event(const Scope& scope, Names names);

// SQLite's own checks, then every event's. Refuses with the faults, if there are any.
views::Receipt check_database(const Workspace& workspace);

// Checks the backup, and keeps the database that it replaces beside it.
views::Receipt restore(const Workspace& workspace, const std::string& path, const Consent& consent);

views::Receipt delete_event(const Workspace& workspace, const std::string& name, const Consent& consent);

}  // namespace steward::app
