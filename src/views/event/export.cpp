#include "views/event/export.hpp"

#include "views/event/match_rows.hpp"
#include "views/event/matches.hpp"
#include "views/event/standings.hpp"
#include "views/event/status.hpp"
#include "views/json.hpp"

namespace steward::views {

void render(const Export& whole, const AsJson& out) {
  const tournament::Event& event = whole.event;
  const auto sheet_json = [&](const auto& entry) {
    return Json{{"round", entry.first.round}, {"table", event[entry.first].table}, {"sheet", entry.second}};
  };
  out.add(settings_json(event));
  out.add({{"players", players_json(event, event.entered(), whole.attachments.decks)},
           {"matches", matches_json(event, all_matches(event))},
           {"sheets", array_of(whole.attachments.sheets, sheet_json)},
           {"standings", standings_json(standings_of(event))}});
}

Table render(const Export& whole, AsTable) {
  return event_table(whole.event);
}

}  // namespace steward::views
