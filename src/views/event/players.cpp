#include "views/event/players.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "views/columns.hpp"
#include "views/event/matches.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

std::string table_text(const Player& player) {
  return player.fixed_table ? std::to_string(*player.fixed_table) : "";
}

std::vector<MatchId> matches_of(const Event& event, PlayerId player) {
  std::vector<MatchId> matches = all_matches(event);
  std::erase_if(matches, [&](MatchId id) { return !event[id].has(player); });
  return matches;
}

Json deck_json(const Decks& decks, PlayerId player) {
  const auto found = decks.find(player);
  if (found == decks.end()) return {};
  const RegisteredDeck& deck = found->second;
  Json object{{"verdict", revival::deck_verdicts[deck.verdict]},
              {"waiver", or_null(deck.waiver)},
              {"file", deck.source},
              {"catalog", or_null(deck.catalog)}};
  if (!deck.list.empty()) object["list"] = deck.list;
  return object;
}

Columns<PlayerId> player_columns(const Event& event, const Decks& decks) {
  return {{"number", [](PlayerId id) { return number(id); }},
          {"name", [&](PlayerId id) { return event[id].name; }},
          {"active", [&](PlayerId id) { return event[id].active; }},
          {"division", [&](PlayerId id) { return event[event[id].division].name; }},
          {"group", [&](PlayerId id) { return unless_empty(event[id].group); }},
          {"table", [&](PlayerId id) { return event[id].fixed_table; }},
          {"deck_verdict", [&](PlayerId id) { return unless_empty(deck_label(decks, id)); }},
          {"seed", [&](PlayerId id) { return event[id].chosen_seed; }},
          {"pool", [&](PlayerId id) { return pool_of(event[id]); }},
          {"present", [&](PlayerId id) { return event[id].attendance == Attendance::present; }},
          {"annulled", [&](PlayerId id) { return event[id].annulled; }}};
}

}  // namespace

void sort_by_name(const Event& event, std::vector<PlayerId>& players) {
  PerPlayer<std::string> keys(event);
  for (const PlayerId player : players) keys[player] = in_natural_order(spaced_key(event[player].name));
  std::ranges::stable_sort(players, {}, [&](PlayerId player) -> const std::string& { return keys[player]; });
}

Message stored_decks_note(const std::set<std::string>& catalogs) {
  const auto names =
      mapped(catalogs, [](const std::string& name) { return name.empty() ? "the cards of that day" : name; });
  return fmt::format(
             "Decks are judged by the cards that they were handed in with, from {}. To try them "
             "against other cards: ",
             and_list(names)) +
         suggest("deck check").with("stored").with("catalog", blank("PATH"));
}

std::string deck_label(const Decks& decks, PlayerId player) {
  const auto found = decks.find(player);
  if (found == decks.end()) return "";
  return fmt::format("{}{}", revival::deck_verdicts[found->second.verdict],
                     found->second.waiver.empty() ? "" : ", waived");
}

Json players_json(const Event& event, const std::vector<PlayerId>& players, const Decks& decks) {
  const auto arrangement_json = [](const auto& entry) {
    return Json{{"round", entry.first}, {"kind", arrangements[entry.second]}};
  };
  std::map<PlayerId, Json> penalties;
  int count = 0;
  for (const Penalty& penalty : event.penalties) {
    penalties[penalty.player].push_back({{"round", penalty.round},
                                         {"kind", penalty_kinds[penalty.kind]},
                                         {"reason", penalty.reason},
                                         {"number", ++count}});
  }
  return objects_of(players, player_columns(event, decks), [&](Json& object, PlayerId id) {
    // In a spreadsheet, `seed` is the organiser's choice, which `player import` reads back. In JSON, `seed`
    // is the one in force, and `chosen_seed` is the organiser's.
    object["chosen_seed"] = object["seed"];
    if (event[id].seed) object["seed"] = event[id].seed;
    object["deck"] = deck_json(decks, id);
    object["arrangements"] = array_of(event[id].arrangements, arrangement_json);
    object["penalties"] = penalties.contains(id) ? penalties[id] : Json::array();
  });
}

std::string render(const PlayerList& list, const AsText& style) {
  const Event& event = list.event;
  if (list.players.empty()) return "No players yet.\n" + next_text(to_add_players(event), event.name, style);
  Table table({right("No."), {"Name"}, {"Notes"}});
  for (const PlayerId id : list.players) {
    const Player& player = event[id];
    std::vector<std::string> notes;
    if (event.has_divisions()) notes.push_back(event[player.division].name);
    if (!player.active)
      notes.emplace_back(event.is_disqualified(id) ? "disqualified"
                         : player.annulled         ? "left, annulled"
                                                   : "left");
    if (player.is_awaited()) notes.emplace_back("not checked in");
    if (player.chosen_seed) notes.push_back(fmt::format("seed {}", *player.chosen_seed));
    if (player.pool) notes.push_back("pool " + pool_name(*player.pool));
    if (!player.group.empty()) notes.push_back("group " + player.group);
    if (player.fixed_table) notes.push_back("table " + table_text(player));
    if (list.decks.contains(id)) notes.push_back("deck " + deck_label(list.decks, id));
    table.add({std::to_string(number(id)), player.name, join(notes, "; ")});
  }
  std::set<std::string> catalogs;
  for (const auto& [player, deck] : list.decks) catalogs.insert(deck.catalog);
  return laid_out(table) + (catalogs.empty() ? "" : paragraphs({stored_decks_note(catalogs)}, style));
}

void render(const PlayerList& list, const AsJson& out) {
  out.add({{"event", list.event.name}, {"players", players_json(list.event, list.players, list.decks)}});
}

Table render(const PlayerList& list, AsTable) {
  return table_of(list.players, player_columns(list.event, list.decks));
}

std::string render(const PlayerCard& card, const AsText&) {
  const Event& event = card.event;
  const Player& player = event[card.player];
  std::vector<std::string> lines;
  if (event.has_divisions()) lines.push_back("Division: " + event[player.division].name);
  if (player.is_awaited()) lines.emplace_back("Has not checked in.");
  if (player.chosen_seed) lines.push_back(fmt::format("Seed: {}", *player.chosen_seed));
  if (player.pool) lines.push_back("Pool: " + pool_name(*player.pool));
  if (player.annulled) lines.emplace_back("Their matches are annulled, and count for nobody.");
  if (!player.group.empty()) lines.push_back("Kept apart from group: " + player.group);
  if (player.fixed_table) lines.push_back("Fixed table: " + table_text(player));
  for (const MatchId id : matches_of(event, player.id)) lines.push_back(capitalised(match_line(event, id)));
  for (const auto& [round, kind] : player.arrangements) {
    lines.push_back(
        fmt::format("{} round {}", kind == Arrangement::sits_out ? "Sits out" : "Awarded a bye in", round));
  }
  for (const Penalty& penalty : event.penalties) {
    if (penalty.player == player.id)
      lines.push_back(fmt::format("Penalty in round {} ({}): {}", penalty.round, penalty_kinds[penalty.kind],
                                  penalty.reason));
  }
  std::string list;
  if (const auto deck = card.decks.find(player.id); deck != card.decks.end()) {
    lines.push_back(fmt::format("Deck from {}: {}{}", deck->second.source, deck_label(card.decks, player.id),
                                deck->second.waiver.empty() ? "" : " (" + deck->second.waiver + ")"));
    if (!deck->second.catalog.empty()) lines.push_back("Checked against: " + deck->second.catalog);
    list = "  " + replace_all(trim(deck->second.list), "\n", "\n  ") + '\n';
  }
  return ink(Ink::bold, wrap(fmt::format("{}, player {}{}", player.name, number(player.id),
                                         player.active ? "" : " (left)"))) +
         '\n' + paragraphs(lines) + list;
}

void render(const PlayerCard& card, const AsJson& out) {
  Json object = players_json(card.event, {card.player}, card.decks).front();
  object["matches"] = matches_json(card.event, matches_of(card.event, card.player));
  out.add(std::move(object));
}

}  // namespace steward::views
