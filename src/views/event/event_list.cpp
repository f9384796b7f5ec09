#include "views/event/event_list.hpp"

#include "views/json.hpp"
#include "views/table.hpp"

namespace steward::views {

std::string render(const EventList& list, const AsText&) {
  if (list.events.empty()) return "No events yet.\n";
  Table table({{"Event"}, right("Players"), right("Rounds"), {"State"}});
  for (const auto& event : list.events) {
    table.add({event.name, std::to_string(event.players), std::to_string(event.rounds),
               event.finished ? "finished" : "running"});
  }
  return table.text();
}

void render(const EventList& list, const AsJson& out) {
  const auto entry_json = [](const EventList::Entry& event) {
    return Json{{"name", event.name},
                {"finished", event.finished},
                {"players", event.players},
                {"rounds", event.rounds}};
  };
  out.add({{"events", array_of(list.events, entry_json)}});
}

Rows render(const EventList& list, AsCsv) {
  Rows rows{{"name", "finished", "players", "rounds"}};
  for (const auto& event : list.events) {
    rows.push_back({event.name, event.finished ? "true" : "false", std::to_string(event.players),
                    std::to_string(event.rounds)});
  }
  return rows;
}

}  // namespace steward::views
