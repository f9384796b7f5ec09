#include "views/event/event_list.hpp"

#include "views/columns.hpp"
#include "views/json.hpp"
#include "views/table.hpp"

namespace steward::views {

std::string render(const EventList& list, const AsText&) {
  if (list.events.empty()) return "No events yet.\n";
  Table table({{"Event"}, right("Date"), {"Game"}, right("Players"), right("Rounds"), {"State"}});
  for (const auto& event : list.events) {
    table.add({event.name, to_string(event.date),
               std::string(events::event_games[event.game]) + (event.is_log ? " log" : ""),
               std::to_string(event.players), std::to_string(event.rounds),
               event.finished ? "finished" : "running"});
  }
  return laid_out(table);
}

void render(const EventList& list, const AsJson& out) {
  out.add({{"events", objects_of(render(list, AsTable{}))}});
}

Table render(const EventList& list, AsTable) {
  using Entry = EventList::Entry;
  return table_of(list.events, {{"name", &Entry::name},
                                {"finished", &Entry::finished},
                                {"players", &Entry::players},
                                {"rounds", &Entry::rounds},
                                {"date", [](const Entry& event) { return to_string(event.date); }},
                                {"game", [](const Entry& event) { return events::event_games[event.game]; }},
                                {"log", &Entry::is_log}});
}

}  // namespace steward::views
