#include "store/event_list.hpp"

namespace steward::store {
namespace {

std::vector<EventEntry> entries_from(Database& database, const std::string& sql) {
  std::vector<EventEntry> entries;
  database.each(sql, {}, [&](const Row& row) {
    entries.push_back({EventId{row["event_id"].as_int64()}, row["name"].as_text(), row["finished"].as_bool(),
                       row["is_log"].as_bool(), row["date"].as_date()});
  });
  return entries;
}

}  // namespace

std::vector<EventEntry> list_events(Database& database) {
  return entries_from(database, R"(
      SELECT event_id, name, finished, date,
             CASE WHEN EXISTS (SELECT 1 FROM players WHERE event_id = events.event_id) THEN FALSE
             ELSE EXISTS (SELECT 1 FROM commission_games WHERE event_id = events.event_id)
               OR EXISTS (SELECT 1 FROM saints_games WHERE event_id = events.event_id)
               OR EXISTS (SELECT 1 FROM timeline_games WHERE event_id = events.event_id) END AS is_log
      FROM events ORDER BY event_id)");
}

std::vector<EventEntry> list_undone_events(Database& database) {
  // The last thing that undoing a start erases is the event's own row.
  return entries_from(database, R"(
      SELECT event_id, TRUE AS finished, FALSE AS is_log, date(time) AS date,
             (SELECT old_row ->> 'name' FROM journal WHERE event_id = history.event_id ORDER BY change DESC, step DESC) AS name
      FROM history WHERE change = 1 AND event_id NOT IN (SELECT event_id FROM events) ORDER BY event_id)");
}

EventId unused_event_id(Database& database) {
  return EventId{database.value("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'events'")
                     .as_int64()};
}

}  // namespace steward::store
