#include "views/event/events.hpp"

#include "views/event/matches.hpp"
#include "views/event/standings.hpp"
#include "views/event/status.hpp"
#include "views/table.hpp"

namespace steward::views {

std::string render(const EventList& list, AsText) {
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

Json::Object render(const Export& whole, AsJson) {
  const tournament::Event& event = whole.event;
  const auto sheet_json = [&](const auto& entry) {
    return Json::Object{
        {"round", entry.first.round}, {"table", event[entry.first].table}, {"sheet", entry.second}};
  };
  Json::Object object = settings_json(event);
  object.push_back({"players", Json::array_of(event.players, [&](const auto& player) {
                      return player_json(event, player.id, whole.decks);
                    })});
  object.push_back({"matches", matches_json(event, all_matches(event))});
  object.push_back({"sheets", Json::array_of(whole.sheets, sheet_json)});
  object.push_back(render(standings_of(event), AsJson{}).back());
  return object;
}

Rows render(const Export& whole, AsCsv) {
  return matches_rows(whole.event, all_matches(whole.event));
}

}  // namespace steward::views
