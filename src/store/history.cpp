#include "store/history.hpp"

#include <algorithm>

#include "base/keywords.hpp"
#include "store/event_list.hpp"
#include "store/failure.hpp"
#include "store/people.hpp"

namespace steward::store {
namespace {

constexpr auto barrier_names = keywords<Barrier>("delete", "restore", "upgrade", "forget");

std::vector<HistoryEntry> entries_where(Database& database, const std::string& condition,
                                        const std::vector<Value>& parameters) {
  std::vector<HistoryEntry> entries;
  database.each("SELECT *, strftime('%Y-%m-%d %H:%M', time, 'localtime') AS local_time FROM history WHERE " +
                    condition + " ORDER BY event_id, change",
                parameters, [&](const Row& row) {
                  entries.push_back({.event = EventId{row["event_id"].as_int64()},
                                     .number = row["change"].as_int(),
                                     .command = CommandNumber{row["command"].as_int64()},
                                     .time = row["time"].as_text(),
                                     .local_time = row["local_time"].as_text(),
                                     .description = {row["summary"].as_text(), row["was"].as_text(),
                                                     row["kind"].as(change_kinds)},
                                     .undoes = row["undoes"].as_optional_int(),
                                     .undone = row["undone"].as_bool()});
                });
  return entries;
}

// Returns the number of the newest command with a history entry that meets the condition, or NULL.
Value newest_command(Database& database, std::optional<EventId> event, const std::string& condition) {
  const std::string select = "SELECT command FROM history WHERE " + condition;
  return event ? database.value(select + " AND event_id = ? ORDER BY change DESC LIMIT 1", {value_of(*event)})
               : database.value(select + " ORDER BY command DESC LIMIT 1");
}

std::vector<HistoryEntry> lines_of(Database& database, const Value& command) {
  return entries_where(database, "command = ?", {command});
}

// Another event may since have taken the name that this one is to get back.
void require_free_name(Database& database, EventId event, const Cells& row) {
  const auto name = std::ranges::find(row, "name", &Cell::column);
  const EventEntries events = list_events(database);
  const auto other = name == row.end() ? std::nullopt : event_named(events, name->value.as_text());
  if (other.value_or(event) == event) return;
  throw refused("duplicate-event", "another event is now called " + name->value.as_text(),
                "rename that one first, with " + suggest("event set").with("name", blank("NAME")) + " and " +
                    option("event"));
}

}  // namespace

std::vector<HistoryEntry> read_history(Database& database, EventId event) {
  return entries_where(database, "event_id = ?", {value_of(event)});
}

std::vector<HistoryEntry> last_command(Database& database, std::optional<EventId> event) {
  return lines_of(database, newest_command(database, event, "TRUE"));
}

std::vector<HistoryEntry> command_to_undo(Database& database, std::optional<EventId> event) {
  return lines_of(database, newest_command(database, event, "undoes IS NULL AND NOT undone AND reversible"));
}

std::vector<HistoryEntry> undo_to_reverse(Database& database, std::optional<EventId> event) {
  const Value undo = newest_command(database, event, R"(
      NOT undone AND reversible AND EXISTS (
        SELECT 1 FROM history AS target
        WHERE (target.event_id, target.change) = (history.event_id, history.undoes) AND target.undoes IS NULL))");
  if (undo.is_null() || newest_command(database, event, "undoes IS NULL").as_int64() > undo.as_int64())
    return {};
  return lines_of(database, undo);
}

Since changed_since(Database& database, const HistoryEntry& entry) {
  // A later change that has been undone does not count, and neither does the undo that cancels it.
  const std::string later =
      "SELECT change FROM history WHERE event_id = ?1 AND change > ?2 AND NOT undone AND coalesce(undoes, 0) "
      "< ?2";
  const std::vector<Value> parameters{value_of(entry.event), entry.number};
  if (database.value(later + " LIMIT 1", parameters).is_null()) return Since::nothing;
  const std::string rows =
      "SELECT table_name, iif(table_name = 'players', old_row ->> 'player', json_extract(old_row, "
      "'$.division', '$.round', '$.slot')) FROM journal WHERE event_id = ?1 AND change ";
  return database.value(rows + "= ?2 INTERSECT " + rows + "IN (" + later + ")", parameters).is_null()
             ? Since::other_rows
             : Since::same_rows;
}

HistoryEntry reverse(Database& database, const HistoryEntry& entry, CommandNumber command) {
  Change change(database, entry.event, command);
  for (const Row& step :
       database.rows("SELECT * FROM journal WHERE event_id = ? AND change = ? ORDER BY step DESC",
                     {value_of(entry.event), entry.number})) {
    const std::vector<Row> columns = database.rows("SELECT key, value FROM json_each(?)", {step["old_row"]});
    Cells cells;
    cells.reserve(columns.size());
    for (const Row& column : columns) cells.push_back({column["key"].as_text(), column["value"]});
    if (step["existed"].as_bool()) {
      if (step["table_name"] == Value("events")) require_free_name(database, entry.event, cells);
      change.put(step["table_name"].as_text(), cells);
    } else {
      change.erase(step["table_name"].as_text(), cells);
    }
  }
  const auto originals = entries_where(database, "event_id = ? AND change = ?",
                                       {value_of(entry.event), entry.undoes.value_or(entry.number)});
  // The reversal may be empty, as when it takes back the renaming of a child who has been forgotten since.
  if (originals.empty()) throw damaged("the journal does not match the event");

  change.describe({(entry.undoes ? "Redid: " : "Undid: ") + originals.front().description.summary},
                  entry.number);
  database.run("UPDATE history SET undone = (change = ?2) WHERE event_id = ?1 AND change IN (?2, ?3)",
               {value_of(entry.event), entry.number, entry.undoes});
  link_people(database, entry.event);
  return originals.front();
}

void add_undo_barrier(Database& database, Barrier barrier) {
  database.run("INSERT INTO undo_barriers VALUES (?, ?)",
               {value_of(next_command(database)), barrier_names[barrier]});
}

bool remove_barriers_after(Database& database, Barrier barrier, CommandNumber command) {
  return !database
              .rows("DELETE FROM undo_barriers WHERE cause = ? AND command >= ? RETURNING 1",
                    {barrier_names[barrier], value_of(command)})
              .empty();
}

}  // namespace steward::store
