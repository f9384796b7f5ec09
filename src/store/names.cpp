#include "store/names.hpp"

#include "base/lists.hpp"
#include "base/names.hpp"
#include "store/commission_records.hpp"
#include "store/saints_records.hpp"
#include "store/timeline_records.hpp"

namespace steward::store {
namespace {

// Visits each record, with pointers to the names in it.
template <class Visit>
void for_each_record(Database& database, EventId event, const Visit& visit) {
  const auto names_of = [](auto& players) {
    std::vector<std::string*> names;
    names.reserve(players.size());
    for (auto& player : players) names.push_back(&player.name);
    return names;
  };
  for (saints::Record& record : load_saints_records(database, event)) visit(record, names_of(record.seats));
  for (commission::Record& record : load_commission_records(database, event))
    visit(record, names_of(record.setup.players));
  for (timeline::Record& record : load_timeline_records(database, event))
    visit(record, std::vector{&record.name});
}

}  // namespace

std::vector<std::string> all_names(Database& database) {
  std::vector<std::string> names;
  database.each(
      "SELECT name FROM players UNION SELECT name FROM saints_seats UNION SELECT player FROM "
      "commission_churches UNION SELECT name FROM timeline_games",
      {}, [&](const Row& row) { names.push_back(row.front().as_text()); });
  return names;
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
