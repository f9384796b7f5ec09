#include "store/history.hpp"

#include <algorithm>

#include "base/keywords.hpp"
#include "store/failure.hpp"

namespace steward::store {
namespace {

constexpr auto barrier_names = keywords<Barrier>("delete", "restore");

// Reverts a change, and journals the reversal.
void reverse(Database& database, EventId event, int number, const std::string& summary) {
  Change change(database, event);
  for (const Row& step :
       database.rows("SELECT * FROM journal WHERE event_id = ? AND change = ? ORDER BY step DESC",
                     {value_of(event), number})) {
    const std::vector<Row> columns = database.rows("SELECT key, value FROM json_each(?)", {step["old_row"]});
    Cells cells;
    cells.reserve(columns.size());
    for (const Row& column : columns) cells.push_back({column["key"].as_text(), column["value"]});
    if (step["existed"].as_bool()) {
      change.put(step["table_name"].as_text(), cells);
    } else {
      change.erase(step["table_name"].as_text(), cells);
    }
  }
  if (change.empty()) throw damaged("the journal does not match the event");
  change.describe({summary, ""}, number);
}

}  // namespace

std::vector<HistoryEntry> read_history(Database& database, EventId event) {
  std::vector<HistoryEntry> entries;
  database.each(
      "SELECT *, strftime('%Y-%m-%d %H:%M', time, 'localtime') AS local_time FROM history WHERE event_id = ? "
      "ORDER BY change",
      {value_of(event)}, [&](const Row& row) {
        const auto undoes = row["undoes"].as_optional_int();
        if (undoes && (*undoes < 1 || *undoes > std::ssize(entries))) throw damaged("the history has a gap");
        if (undoes) entries[*undoes - 1].undone = true;
        // A redo is the undoing of an undo.
        if (const auto redoes = undoes ? entries[*undoes - 1].undoes : std::nullopt)
          entries[*redoes - 1].undone = false;
        entries.push_back({.number = row["change"].as_int(),
                           .time = row["time"].as_text(),
                           .local_time = row["local_time"].as_text(),
                           .description = {row["summary"].as_text(), row["was"].as_text()},
                           .undoes = undoes});
      });
  return entries;
}

std::string last_changed(Database& database, EventId event) {
  return database
      .value(
          "SELECT format('%s %03d', time, milliseconds) FROM history WHERE event_id = ? ORDER BY change DESC "
          "LIMIT 1",
          {value_of(event)})
      .as_optional_text()
      .value_or("");
}

std::vector<std::pair<int, std::string>> former_values(Database& database, EventId event,
                                                       const std::string& verb, const std::string& column) {
  std::vector<std::pair<int, std::string>> values;
  database.each(R"(
      WITH undos AS (SELECT change, undoes FROM history WHERE event_id = ?1 AND undoes NOT NULL)
      SELECT player, old_row ->> ?3 AS value FROM history JOIN journal USING (event_id, change)
      JOIN players ON players.event_id = ?1 AND player = old_row ->> 'player'
      WHERE history.event_id = ?1 AND instr(summary, ?2) = 1 AND table_name = 'players' AND existed
        AND change NOT IN (SELECT undoes FROM undos WHERE change NOT IN (SELECT undoes FROM undos))
      ORDER BY change)",
                {value_of(event), verb, column},
                [&](const Row& row) { values.emplace_back(row["player"].as_int(), row["value"].as_text()); });
  return values;
}

void raise_barrier(Database& database, Barrier barrier) {
  database.run("REPLACE INTO undo_barriers SELECT event_id, max(change), ? FROM history GROUP BY event_id",
               {barrier_names[barrier]});
}

std::optional<Barrier> pass_barrier(Database& database, EventId event, int change) {
  const Value cause =
      database.value("DELETE FROM undo_barriers WHERE event_id = ? AND change >= ? RETURNING cause",
                     {value_of(event), change});
  return cause.is_null() ? std::nullopt : barrier_names.find(cause.as_text());
}

std::optional<HistoryEntry> undo_last(Database& database, EventId event) {
  const std::vector<HistoryEntry> entries = read_history(database, event);
  const auto last = std::find_if(entries.rbegin(), entries.rend(),
                                 [](const HistoryEntry& entry) { return !entry.undoes && !entry.undone; });
  if (last == entries.rend()) return std::nullopt;

  reverse(database, event, last->number, "Undid: " + last->description.summary);
  return *last;
}

std::optional<HistoryEntry> redo_last(Database& database, EventId event) {
  const std::vector<HistoryEntry> entries = read_history(database, event);
  for (auto entry = entries.rbegin(); entry != entries.rend() && entry->undoes; ++entry) {
    const HistoryEntry& taken_back = entries[*entry->undoes - 1];
    if (entry->undone || taken_back.undoes) continue;
    reverse(database, event, entry->number, "Redid: " + taken_back.description.summary);
    return taken_back;
  }
  return std::nullopt;
}

}  // namespace steward::store
