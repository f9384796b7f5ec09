#include "views/event/event_list.hpp"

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

Json::Object render(const EventList& list, AsJson) {
  const auto entry_json = [](const EventList::Entry& event) {
    return Json::Object{{"name", event.name},
                        {"finished", event.finished},
                        {"players", event.players},
                        {"rounds", event.rounds}};
  };
  return {{"events", Json::array_of(list.events, entry_json)}};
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
