// Starting, changing and ending an event.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/event/scope.hpp"
#include "formats/tables/table_file.hpp"
#include "tournament/operations/settings.hpp"

namespace steward::app {

struct Settings {
  std::optional<std::string> name;
  tournament::PlanChange plan;
  // The division whose plan changes. Default: all of them.
  std::optional<std::string> only_division;
  std::vector<std::string> new_divisions;  // "Juniors", "Seniors:competitive", "Tots:round-robin"
  std::optional<Date> date;                // Default for a new event: today.
  std::optional<bool> in_season;
  std::optional<std::vector<std::string>> catalogs;  // full paths
};

// Starts a new event. `scope.seed` and `settings.name` must be set.
views::Receipt start_event(const Scope& scope, const Settings& settings);

// Imports the JSON of a whole event, or a spreadsheet of results. A spreadsheet's event gets `fresh_seed`,
// unless the scope has a seed.
views::Receipt import_event(const Scope& scope, const Settings& settings, const formats::TablePath& source,
                            Seed fresh_seed = {});

views::Receipt change_settings(const Scope& scope, const Settings& settings);
views::Receipt finish_event(const Scope& scope);
views::Receipt reopen_event(const Scope& scope);

}  // namespace steward::app
