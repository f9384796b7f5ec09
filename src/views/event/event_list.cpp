#include "views/event/event_list.hpp"

#include "views/json.hpp"
#include "views/table.hpp"

namespace steward::views {

std::string render(const EventList& list, const AsText&) {
  if (list.events.empty()) return "No events yet.\n";
  Table table({{"Event"}, right("Date"), {"Game"}, right("Players"), right("Rounds"), {"State"}});
  for (const auto& event : list.events) {
    table.add({event.name, to_string(event.date), event.game ? events::event_games[*event.game] : "a log",
               std::to_string(event.players), std::to_string(event.rounds),
               event.finished ? "finished" : "running"});
  }
  return laid_out(table);
}

void render(const EventList& list, const AsJson& out) {
  const auto entry_json = [](const EventList::Entry& event) {
    return Json{{"name", event.name},
                {"finished", event.finished},
                {"players", event.players},
                {"rounds", event.rounds},
                {"game", event.game ? Json(events::event_games[*event.game]) : Json()},
                {"date", to_string(event.date)}};
  };
  out.add({{"events", array_of(list.events, entry_json)}});
}

Table render(const EventList& list, AsTable) {
  Table table = Table::with_columns({"name", "finished", "players", "rounds", "date", "game"});
  for (const auto& event : list.events) {
    table.add({event.name, event.finished, event.players, event.rounds, to_string(event.date),
               event.game ? events::event_games[*event.game] : ""});
  }
  return table;
}

}  // namespace steward::views
