// History, undo, backups, exports, and checking a file.
#pragma once

#include <string>

#include "app/event/scope.hpp"
#include "views/event/events.hpp"
#include "views/event/history.hpp"

namespace steward::app {

views::History history_of(const Workspace& workspace);
views::Receipt undo(const Workspace& workspace);

enum class Overwrite { no, yes };
// The whole file, with every event in it.
views::Receipt back_up(const Workspace& workspace, const std::string& path, Overwrite overwrite);

enum class Names { keep, replace };
// Deck lists and sheets may hold names, so they are left out when names are replaced.
views::Export export_event(const Scope& scope, Names names);

// SQLite's own checks, then every event's. Refuses with the faults, if there are any.
views::Receipt check_database(const Workspace& workspace);

}  // namespace steward::app
