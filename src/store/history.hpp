#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/change.hpp"

namespace steward::store {

struct HistoryEntry {
  int number = 0;
  std::string time;        // UTC, ISO 8601
  std::string local_time;  // "2026-03-07 10:15"
  Description description;
  std::optional<int> undoes;
  bool undone = false;
};

// Oldest first.
std::vector<HistoryEntry> read_history(Database& database, EventId event);

// Text that sorts by the time of the newest change.
std::string last_changed(Database& database, EventId event);

// What one column of `players` held, with the player's number, before each change that is not undone and
// whose summary starts with `verb`. Oldest first.
std::vector<std::pair<int, std::string>> former_values(Database& database, EventId event,
                                                       const std::string& verb, const std::string& column);

// A change to the whole file, which is in no event's history and cannot be undone.
enum class Barrier { deletion, restore };
// Puts it after the newest change of every event.
void raise_barrier(Database& database, Barrier barrier);
// Removes and returns the barrier that came after this change, if there is one.
std::optional<Barrier> pass_barrier(Database& database, EventId event, int change);

// Takes back the newest change that is neither an undo, a redo nor undone, and returns it.
std::optional<HistoryEntry> undo_last(Database& database, EventId event);

// Makes the change that was last undone again, and returns it. There is none after a new change.
std::optional<HistoryEntry> redo_last(Database& database, EventId event);

}  // namespace steward::store
