#include "views/event/export.hpp"

#include "views/event/match_rows.hpp"
#include "views/event/matches.hpp"
#include "views/event/standings.hpp"
#include "views/event/status.hpp"
#include "views/json.hpp"

namespace steward::views {
namespace {

using namespace tournament;

// The exported_* functions write what an import needs, on top of the JSON that other commands show.

Json exported_settings(const Event& event) {
  Json object{{"export_version", export_version}};
  object.update(settings_json(event));
  for (const Division& division : event.divisions) {
    object["divisions"][number(division.id) - 1].update(
        {{"chosen_rounds", division.plan.rounds},
         {"chosen_table_size", division.plan.table_size},
         {"clock_ends_at", division.time_up ? Json(number(*division.time_up)) : Json()}});
  }
  object.update({{"sign_up_file", or_null(event.sheet.file_name)},
                 {"sign_up_encoding", or_null(event.sheet.encoding)}});
  return object;
}

Json exported_players(const Event& event, const Decks& decks) {
  Json players = players_json(event, event.entered(), decks);
  for (Json& object : players) {
    const Player& player = event[PlayerId{object["number"].get<int>()}];
    object.update({{"attendance", attendances[player.attendance]},
                   {"bracket_seed", player.seed},
                   {"in_place_of", player.in_place_of},
                   {"deck_refused", player.deck_refused}});
    if (decks.contains(player.id)) object["deck"]["cards"] = decks.at(player.id).cards;
  }
  return players;
}

Json removed_players(const Event& event) {
  Json removed = Json::array();
  for (const Player& player : event.players) {
    if (player.is_removed())
      removed.push_back({{"number", number(player.id)}, {"division", event[player.division].name}});
  }
  return removed;
}

Json exported_rounds(const Event& event) {
  Json rounds = Json::array();
  for (const Division& division : event.divisions) {
    for (const Round& round : division.rounds) {
      rounds.push_back({{"division", division.name},
                        {"round", round.number},
                        {"stage", systems[round.stage]},
                        {"attempt", round.attempt},
                        {"seed", round.seed},
                        {"cards", round.cards},
                        {"date", round.date ? Json(to_string(*round.date)) : Json()},
                        {"later_rounds", round.later_rounds}});
    }
  }
  return rounds;
}

Json exported_deal(const RecordedDeal& deal) {
  const auto hand_json = [](const auto& entry) {
    const DealtHand& hand = entry.second;
    return Json{{"seat", entry.first + 1}, {"role", hand.role},     {"colour", hand.colour},
                {"cards", hand.cards},     {"leader", hand.leader}, {"location", hand.location}};
  };
  return {{"seed", deal.seed},       {"fingerprint", deal.fingerprint},
          {"catalog", deal.catalog}, {"invented", deal.invented},
          {"rules", deal.rules},     {"stacks", deal.stacks},
          {"moves", deal.moves},     {"hints", deal.hints},
          {"undos", deal.undos},     {"hands", array_of(deal.hands, hand_json)}};
}

Json exported_matches(const Event& event, const Deals& deals) {
  const std::vector<MatchId> ids = all_matches(event);
  Json matches = matches_json(event, ids);
  for (std::size_t i = 0; i < ids.size(); ++i) {
    matches[i].update({{"slot", ids[i].slot}, {"reason_kind", reasons[event[ids[i]].reason]}});
    if (deals.contains(ids[i])) matches[i]["deal"] = exported_deal(deals.at(ids[i]));
  }
  return matches;
}

}  // namespace

void render(const Export& whole, const AsJson& out) {
  const Event& event = whole.event;
  const auto sheet_json = [&](const auto& entry) {
    const MatchId id = entry.first;
    return Json{{"round", id.round},
                {"table", event[id].table},
                {"sheet", entry.second},
                {"division", event[id.division].name},
                {"slot", id.slot}};
  };
  out.add(exported_settings(event));
  out.add({{"players", exported_players(event, whole.attachments.decks)},
           {"removed_players", removed_players(event)},
           {"rounds", exported_rounds(event)},
           {"matches", exported_matches(event, whole.attachments.deals)},
           {"sheets", array_of(whole.attachments.sheets, sheet_json)},
           {"standings", standings_json(standings_of(event))}});
}

Table render(const Export& whole, AsTable) {
  return event_table(whole.event);
}

}  // namespace steward::views
