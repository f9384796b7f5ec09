// Loads and saves what a database knows about children and groups, across its events.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/change.hpp"
#include "tournament/people/door.hpp"

namespace steward::store {

tournament::People load_people(Database& database);
std::vector<tournament::SignUp> load_sign_ups(Database& database, EventId event);
// Returns each spelling of a group in any event, those of the newest event first.
std::vector<std::string> all_groups(Database& database);
// `event` is the event with this id, as it stands now.
tournament::GroupNames load_group_names(Database& database, EventId id, const tournament::Event& event);
// Returns the options of every form that has been imported, the newest first.
std::vector<tournament::FormOptions> load_forms(Database& database);

void save_remembered(Change& change, const tournament::Remembered& remembered);

// Returns the events in which this person is entered, oldest first.
std::vector<EventId> events_of(Database& database, tournament::PersonId person);
// Returns the names of this event's players who are in another event too.
std::vector<std::string> names_also_elsewhere(Database& database, EventId event);

// Gives a person to each stored entry that has none, in one event or in all. Nobody is asked, so whoever is
// in doubt is left apart. Entries lack a person after an upgrade, and after an undo that goes back past it.
void link_people(Database& database, std::optional<EventId> event = std::nullopt);

}  // namespace steward::store
