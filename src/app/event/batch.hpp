// `event run`: brings the database into line with an event file, in one transaction. Running it again does
// only what is new, and the same file and seed give the same event.
#pragma once

#include <string>

#include "analysis/parallel.hpp"
#include "app/catalogs.hpp"
#include "app/event/scope.hpp"
#include "tournament/operations/reporting.hpp"

namespace steward::app {

struct BatchOptions {
  enum class OpenTables { leave_open, simulate };

  OpenTables open_tables = OpenTables::leave_open;
  tournament::Overwriting overwriting;
  analysis::Progress progress;
};

// Runs the event file at `path`. The catalogs that the file names are used if `catalogs` has none.
views::Receipt run_event_file(const Scope& scope, Catalogs& catalogs, const std::string& path,
                              const BatchOptions& options);

}  // namespace steward::app
