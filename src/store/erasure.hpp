// Deletes events so that no trace of them is left.
#pragma once

#include <string>
#include <vector>

#include "store/event_list.hpp"

namespace steward::store {

// What became of the other databases that held the events.
struct OtherCopies {
  std::vector<std::string> deleted;    // upgrade copies that held nothing that the database lacked
  std::vector<std::string> erased;     // steward's own copies, from which the events were erased
  std::vector<std::string> remaining;  // backups, and steward's own copies that could not be changed
};

// Erases these events, with their history, from the database and from the copies that steward keeps beside
// it, and commits. Nothing of them stays in those files' bytes. If it throws, nothing was erased. It looks
// for backups in the database's folder and its immediate subfolders, and opens only files that have a
// database's extension.
OtherCopies erase_events(Database& database, const std::vector<EventEntry>& events);

}  // namespace steward::store
