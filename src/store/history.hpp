// Reads the history of changes, and undoes and redoes them.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "store/change.hpp"

namespace steward::store {

// One entry in an event's history.
struct HistoryEntry {
  EventId event{};
  int number = 0;  // Counts the changes within one event.
  CommandNumber command{};
  std::string time;        // UTC, ISO 8601
  std::string local_time;  // "2026-03-07 10:15"
  Description description;
  std::optional<int> undoes;  // For an undo, the change that it took back. For a redo, the undo.
  bool undone = false;
};

// Returns the event's history, oldest first.
std::vector<HistoryEntry> read_history(Database& database, EventId event);

// The next three functions search the history of one event, or without `event` that of the whole file. Each
// returns the entries of one command, one for every event that it changed, or an empty list.

// Returns the command that was given last, even if that was an undo or a redo.
std::vector<HistoryEntry> last_command(Database& database, std::optional<EventId> event);
// Returns the newest reversible command that is still in effect and is not an undo or a redo.
std::vector<HistoryEntry> command_to_undo(Database& database, std::optional<EventId> event);
// Returns the newest undo that is still in effect, or nothing if a new change was made after it.
std::vector<HistoryEntry> undo_to_reverse(Database& database, std::optional<EventId> event);

// Says whether an event has been changed since a history entry, and whether such a change may have touched
// the same rows. Rows are told apart only by their table and their division, round and slot, or in `players`
// by the player's number.
enum class Since { nothing, other_rows, same_rows };
Since changed_since(Database& database, const HistoryEntry& entry);

// Reverts a change or an undo, and journals the reversal. Returns the change that is now undone or made
// again.
HistoryEntry reverse(Database& database, const HistoryEntry& entry, CommandNumber command);

// An operation on the file that cannot be undone. `undo` asks before it takes back an older change.
enum class Barrier { deletion, restore, upgrade, forgetting };

// Puts a barrier after the file's last command.
void add_undo_barrier(Database& database, Barrier barrier);
// Removes the barriers of this kind that came after the command. Returns whether there were any.
bool remove_barriers_after(Database& database, Barrier barrier, CommandNumber command);

}  // namespace steward::store
