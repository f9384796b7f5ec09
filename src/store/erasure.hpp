// Leaving no trace of an event.
#pragma once

#include <string>
#include <vector>

#include "store/event_list.hpp"

namespace steward::store {

// What became of the other databases that held the events.
struct OtherCopies {
  std::vector<std::string> deleted;    // an upgrade's copy, which held nothing else that the database lacks
  std::vector<std::string> erased;     // our own copies, which now lack the events
  std::vector<std::string> remaining;  // backups, and our own copies that could not be changed
};

// Erases these events, with their history, from the database and from the copies that we keep beside it, and
// commits. Nothing of them stays in those files' bytes. If it throws, nothing was erased. It looks for
// backups in the database's folder and in that folder's own, and opens only files that are named as
// databases.
OtherCopies erase_events(Database& database, const std::vector<EventEntry>& events);

}  // namespace steward::store
