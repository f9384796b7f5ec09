#include "store/names.hpp"

#include "base/lists.hpp"
#include "base/names.hpp"
#include "rules/record_names.hpp"
#include "store/commission_records.hpp"
#include "store/saints_records.hpp"
#include "store/timeline_records.hpp"

namespace steward::store {
namespace {

std::vector<std::string> names_where(Database& database, const std::string& condition, const Value& event) {
  std::vector<std::string> names;
  database.each(R"(
      SELECT DISTINCT name FROM (
        SELECT event_id, name FROM players WHERE attendance <> 'removed'
        UNION ALL SELECT event_id, name FROM saints_seats
        UNION ALL SELECT event_id, player FROM commission_churches
        UNION ALL SELECT event_id, name FROM timeline_games)
      WHERE )" + condition +
                    " ORDER BY name",
                {event}, [&](const Row& row) { names.push_back(row.front().as_text()); });
  return names;
}

// Visits each record, with pointers to the names in it.
template <class Visit>
void for_each_record(Database& database, EventId event, const Visit& visit) {
  const auto visit_all = [&](auto records) {
    for (auto& record : records) visit(record, steward::names_in(record));
  };
  visit_all(load_saints_records(database, event));
  visit_all(load_commission_records(database, event));
  visit_all(load_timeline_records(database, event));
}

}  // namespace

std::vector<std::string> all_names(Database& database, std::optional<EventId> except) {
  return names_where(database, "event_id IS NOT ?", except ? value_of(*except) : Value());
}

std::vector<std::string> names_in(Database& database, EventId event) {
  return names_where(database, "event_id = ?", value_of(event));
}

std::vector<std::vector<std::string>> names_by_game(Database& database, EventId event) {
  std::vector<std::vector<std::string>> games;
  for_each_record(database, event, [&](const auto&, const std::vector<std::string*>& names) {
    games.push_back(mapped(names, [](const std::string* name) { return *name; }));
  });
  return games;
}

void rename_in_records(Database& database, Change& change, EventId event, const std::string& from,
                       const std::string& to) {
  const std::string key = person_key(from);
  for_each_record(database, event, [&](const auto& record, const std::vector<std::string*>& names) {
    for (std::string* name : names) {
      if (person_key(*name) != key) continue;
      *name = to;
      save_record(change, record);
    }
  });
}

}  // namespace steward::store
