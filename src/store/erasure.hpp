// Leaving no trace of an event.
#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"

namespace steward::store {

// Erases every row of these events, their history too, and commits. Nothing of them stays in the file's
// bytes.
void erase_events(Database& database, const std::vector<EventId>& events);

// The other databases of ours that mention this name, in the folder of `database` and in that folder's own.
std::vector<std::string> copies_mentioning(const std::string& database, const std::string& name);

}  // namespace steward::store
