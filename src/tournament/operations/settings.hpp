// Starting an event, and changing its plan on the day.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

inline constexpr const char* unnamed_division = "Open";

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

// Refuses a plan that contradicts the rounds already paired. Drops, and names, the byes and rounds off that
// the new plan has no room for.
Notices change_plan(Event& event, DivisionId division, const Plan& plan);

// Refuses while a table is open, and asks if the results no longer give a cut that was made, or if a round
// robin would end with some players a match short.
Notices finish(Event& event, const Consent& consent = {});

// Takes away a player's bye or round off, and says so.
Message drop_arrangement(Player& player, int round, std::string_view why);

}  // namespace steward::tournament
