// Starting an event, and changing its plan on the day.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// What to change in a Plan; the rest stays.
struct PlanChange {
  std::optional<revival::Format> format;
  std::optional<System> system;
  std::optional<int> rounds;  // 0: as many as the field needs
  std::optional<int> cut;     // 0: no cut
  std::optional<bool> third_place;

  Plan applied_to(Plan plan) const;
};

struct DivisionEntry {
  std::string name;
  Plan plan;
};

// Without divisions, everybody plays in one, called Open.
Event new_event(std::string_view name, Seed seed, const Plan& plan = {},
                const std::vector<DivisionEntry>& divisions = {});
DivisionId add_division(Event& event, const DivisionEntry& entry);
// Adds those that are missing. The first takes the place of the one that an event starts with, if that is
// unused.
void ensure_divisions(Event& event, const std::vector<std::string>& names);
void rename_division(Event& event, DivisionId division, std::string_view name);

// Refuses a plan that contradicts the rounds already paired.
void change_plan(Event& event, DivisionId division, const Plan& plan);

// Refuses while a table is open.
Notices finish(Event& event);

}  // namespace steward::tournament
