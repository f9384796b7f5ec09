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

// Creates an event. If no divisions are given, everybody plays in one, called Open.
Event new_event(std::string_view name, Seed seed, const Plan& plan = {},
                const std::vector<DivisionEntry>& divisions = {});
DivisionId add_division(Event& event, const DivisionEntry& entry);
// Adds the named divisions that do not exist yet. The first replaces the default division, if that is unused.
void ensure_divisions(Event& event, const std::vector<std::string>& names);
void rename_division(Event& event, DivisionId division, std::string_view name);

// Changes a division's plan, or throws an Error if it contradicts the rounds already paired. Arranged byes
// and rounds off that do not fit the new plan are cancelled, with a notice for each.
Notices change_plan(Event& event, DivisionId division, const Plan& plan);

// Finishes the event, or throws an Error if a table is open. Asks for consent if corrected results would give
// a different cut, or if a round robin would end with some players having played fewer matches.
Notices finish(Event& event, const Consent& consent = {});

// Cancels a player's arranged bye or round off, and returns a notice that says so.
Message drop_arrangement(Player& player, int round, std::string_view why);

}  // namespace steward::tournament
