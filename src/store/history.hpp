// The list of changes, and taking them back.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "store/change.hpp"

namespace steward::store {

// One line of an event's history.
struct HistoryEntry {
  EventId event{};
  int number = 0;  // It rises within the event.
  CommandNumber command{};
  std::string time;        // UTC, ISO 8601
  std::string local_time;  // "2026-03-07 10:15"
  Description description;
  std::optional<int> undoes;  // An undo names the change that it took back, and a redo names the undo.
  bool undone = false;
};

// Returns the event's history, oldest first.
std::vector<HistoryEntry> read_history(Database& database, EventId event);

// Returns what one column of `players` held before each change of this kind that has not been undone, with
// the player's number. The oldest comes first.
std::vector<std::pair<int, std::string>> former_values(Database& database, EventId event, ChangeKind kind,
                                                       const std::string& column);

// These three look in the history of one event, or else of the whole file. Each returns the lines of one
// command, one for every event that it changed, or nothing.

// The command that was given last, even if that was an undo or a redo.
std::vector<HistoryEntry> last_command(Database& database, std::optional<EventId> event);
// The newest command that is still in effect, and is no undo or redo.
std::vector<HistoryEntry> command_to_undo(Database& database, std::optional<EventId> event);
// The newest undo that is still in effect. There is none after a new change.
std::vector<HistoryEntry> undo_to_reverse(Database& database, std::optional<EventId> event);

// Whether the event has been changed since this line, and whether such a change rewrote one of the same rows.
enum class Since { nothing, other_rows, same_rows };
Since changed_since(Database& database, const HistoryEntry& entry);

// Reverts a change or an undo, and journals the reversal. Returns the change that is now undone or made
// again.
HistoryEntry reverse(Database& database, const HistoryEntry& entry, CommandNumber command);

// Something that happened to the file and cannot be undone.
enum class Barrier { deletion, restore, upgrade };

// Puts a barrier after the file's last command.
void raise_barrier(Database& database, Barrier barrier);
// Removes the barriers of this kind that came after the command. Returns whether there were any.
bool pass_barriers(Database& database, Barrier barrier, CommandNumber command);

}  // namespace steward::store
