// Loads an Event from its rows, and saves it back.
#pragma once

#include <string>
#include <vector>

#include "store/change.hpp"
#include "tournament/event/event.hpp"

namespace steward::store {

tournament::Event load_event(Database& database, EventId id);

// Writes only the rows that differ. For a new event, `before` is an empty Event.
void save_event(Change& change, const tournament::Event& before, const tournament::Event& after);

Cells key_of(tournament::MatchId id);

// Returns an event's house rules, without loading the rest of it.
HouseRules load_rules(Database& database, EventId id);
std::vector<std::string> load_catalog_paths(Database& database, EventId event);

Cells key_of(tournament::MatchId id, int seat);

}  // namespace steward::store
