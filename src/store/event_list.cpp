#include "store/event_list.hpp"

#include <algorithm>

#include "base/names.hpp"

namespace steward::store {
namespace {

std::vector<EventEntry> entries_from(Database& database, const std::string& sql) {
  std::vector<EventEntry> entries;
  database.each(sql, {}, [&](const Row& row) {
    entries.push_back({EventId{row["event_id"].as_int64()}, row["name"].as_text(), row["finished"].as_bool(),
                       row["is_log"].as_bool(), row["game"].as(events::event_games), row["date"].as_date(),
                       row["last_change"].as_int64()});
  });
  return entries;
}

}  // namespace

std::vector<EventEntry> list_events(Database& database) {
  return entries_from(database, R"(
      SELECT event_id, name, finished, game, date,
             EXISTS (SELECT 1 FROM divisions WHERE (event_id, division, system) = (events.event_id, 1, 'log')) AS is_log,
             coalesce((SELECT command FROM history WHERE event_id = events.event_id ORDER BY change DESC LIMIT 1), 0)
               AS last_change
      FROM events ORDER BY event_id)");
}

std::vector<EventEntry> list_undone_events(Database& database) {
  // The name comes from the newest journal row, because undoing an event's creation erases its `events` row
  // last.
  return entries_from(database, R"(
      SELECT event_id, TRUE AS finished, FALSE AS is_log, 'revival' AS game, 0 AS last_change, date(time) AS date,
             (SELECT old_row ->> 'name' FROM journal WHERE event_id = history.event_id ORDER BY change DESC, step DESC) AS name
      FROM history WHERE change = 1 AND event_id > 0 AND event_id NOT IN (SELECT event_id FROM events) ORDER BY event_id)");
}

EventId unused_event_id(Database& database) {
  return EventId{database.value("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'events'")
                     .as_int64()};
}

bool has_rounds(Database& database, EventId event) {
  return database.value("SELECT EXISTS (SELECT 1 FROM rounds WHERE event_id = ?)", {value_of(event)})
      .as_bool();
}

std::optional<EventId> event_named(const EventEntries& events, const std::string& name) {
  const auto found =
      std::ranges::find(events, person_key(name), [](const auto& event) { return person_key(event.name); });
  return found == events.end() ? std::nullopt : std::optional(found->id);
}

}  // namespace steward::store
