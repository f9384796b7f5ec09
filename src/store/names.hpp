// People's names, which stand in four tables.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/change.hpp"

namespace steward::store {

// Of everyone who is entered in any event or has a recorded game, each spelling once.
std::vector<std::string> all_names(Database& database, std::optional<EventId> except = std::nullopt);

std::vector<std::string> names_in(Database& database, EventId event);
// The names in each recorded game of one event.
std::vector<std::vector<std::string>> names_by_game(Database& database, EventId event);

// In every recorded game of the event, whatever the case and spacing of the old name.
void rename_in_records(Database& database, Change& change, EventId event, const std::string& from,
                       const std::string& to);

}  // namespace steward::store
