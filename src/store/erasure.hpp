// Erases data so that no trace of it is left.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "store/event_list.hpp"
#include "store/history.hpp"

namespace steward::store {

// What became of the other databases that held it.
struct OtherCopies {
  std::vector<std::string> deleted;       // upgrade copies that held nothing that the database lacked
  std::vector<std::string> erased;        // steward's own copies, from which it was erased
  std::vector<std::string> remaining;     // backups, and steward's own copies that could not be changed
  std::vector<std::string> not_searched;  // These are kept only online, and reading one would download it.
};

// Erases something from one database, and returns whether it was there.
using Eraser = std::function<bool(Database&)>;

// Erases from the database and from the copies that steward keeps beside it, and commits. Nothing of what is
// erased stays in those files' bytes. If it throws, nothing was erased. It looks for backups in the
// database's folder and its immediate subfolders, and opens only files that have a database's extension.
OtherCopies erase_everywhere(Database& database, Barrier barrier, const Eraser& erase);

// Erases these events in that way, with their history.
OtherCopies erase_events(Database& database, const std::vector<EventEntry>& events);

}  // namespace steward::store
