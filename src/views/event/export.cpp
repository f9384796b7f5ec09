#include "views/event/export.hpp"

#include "views/event/matches.hpp"
#include "views/event/standings.hpp"
#include "views/event/status.hpp"

namespace steward::views {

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
