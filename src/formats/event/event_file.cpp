#include "formats/event/event_file.hpp"

#include "formats/event/results.hpp"
#include "formats/yaml.hpp"

namespace steward::formats {
namespace {

using namespace tournament;

std::optional<int> number_at(const Yaml& map, std::string_view key, int least, int most) {
  const Yaml* node = map.find(key);
  return node != nullptr ? std::optional(node->as_int(least, most)) : std::nullopt;
}

std::optional<std::string> name_at(const Yaml& map, std::string_view key) {
  const Yaml* node = map.find(key);
  return node != nullptr ? std::optional(node->as_name()) : std::nullopt;
}

std::span<const Yaml> items_at(const Yaml& map, std::string_view key) {
  const Yaml* node = map.find(key);
  return node != nullptr ? node->items() : std::span<const Yaml>();
}

// Blames the node for whatever reading its text throws.
template <class Read>
auto at_node(const Yaml& node, const Read& read) {
  try {
    return read(node.as_text());
  } catch (const Error& error) {
    throw error.at(node.place());
  }
}

PlanChange read_plan(const Yaml& map) {
  PlanChange plan{.rounds = number_at(map, "rounds", 0, limits::rounds),
                  .cut = number_at(map, "cut", 0, limits::players)};
  if (const Yaml* format = map.find("format")) plan.format = format->as(revival::format_names);
  if (const Yaml* system = map.find("system")) plan.system = system->as(systems);
  if (const Yaml* third = map.find("third_place")) plan.third_place = third->as_bool();
  return plan;
}

EventFile::Division read_division(const Yaml& node) {
  if (node.is_text()) return {node.place(), node.as_name(), {}};
  node.only({"name", "format", "system", "rounds", "cut", "third_place"});
  return {node.place(), node.required("name").as_name(), read_plan(node)};
}

EventFile::Player read_player(const Yaml& node, const TextFile& file) {
  EventFile::Player player;
  player.place = node.place();
  player.name = (node.is_text() ? node : node.required("name")).as_name();
  if (node.is_text()) return player;

  node.only({"name", "division", "group", "table", "deck", "waive", "sits_out", "byes", "drop_after"});
  player.details = {name_at(node, "division"), name_at(node, "group"),
                    number_at(node, "table", 1, most_tables)};
  if (const Yaml* deck = node.find("deck")) player.deck = beside(file.name, deck->as_text());
  player.waiver = name_at(node, "waive");
  player.drop_after = number_at(node, "drop_after", 0, limits::rounds);
  for (const auto& [key, arrangement] :
       {std::pair("sits_out", Arrangement::sits_out), {"byes", Arrangement::awarded_bye}}) {
    for (const Yaml& round : items_at(node, key)) {
      if (player.arrangements.emplace(round.as_int(1, limits::rounds), arrangement).second) continue;
      throw round.fault("round " + round.text + " is arranged twice for " + player.name, "keep one of them");
    }
  }
  return player;
}

Claim read_result(const Yaml& node) {
  node.only({"round", "table", "player1", "player2", "winner", "forfeit", "score"});
  const auto winner = name_at(node, "winner");
  const auto absent = name_at(node, "forfeit");
  Claim claim{.player = name_at(node, "player1"), .opponent = name_at(node, "player2")};
  const int ways = (claim.player ? 1 : 0) + (winner ? 1 : 0) + (absent ? 1 : 0);
  if (ways > 1 || (ways == 0 && (claim.opponent || node.find("table") == nullptr)) ||
      (absent && node.find("score") != nullptr)) {
    throw node.fault(
        "this result does not say clearly whose it is",
        "give a score with a table, with player1 and player2, or with a winner; or `forfeit: NAME` alone");
  }
  if (absent) {
    claim.player = absent;
    claim.result = Result::forfeit_by(Side::first);
  } else {
    if (winner) claim.player = winner;
    claim.result = at_node(node.required("score"), [&](const std::string& score) {
      return winner ? won_by(*winner, parse_score(score)).result : parse_result(score);
    });
  }
  claim.place = node.place();
  claim.round = node.required("round").as_int(1, limits::rounds);
  claim.table = number_at(node, "table", 1, most_tables);
  return claim;
}

}  // namespace

EventFile read_event_file(const TextFile& file) {
  const Yaml root = parse_yaml(file);
  root.only({"name", "seed", "format", "system", "rounds", "cut", "third_place", "rules", "catalog",
             "divisions", "players", "results"});
  EventFile event{.name = root.required("name").as_name(), .plan = read_plan(root)};
  if (const Yaml* seed = root.find("seed")) event.seed = at_node(*seed, parse_seed);
  if (const Yaml* rules = root.find("rules")) {
    for (const Yaml& rule : rules->entries())
      at_node(rule, [&](const std::string& value) { event.rules.set(rule.key, value); });
  }
  for (const Yaml& path : items_at(root, "catalog")) event.catalogs.push_back(path.as_text());
  for (const Yaml& node : items_at(root, "divisions")) event.divisions.push_back(read_division(node));
  for (const Yaml& node : items_at(root, "players")) event.players.push_back(read_player(node, file));
  for (const Yaml& node : items_at(root, "results")) event.results.push_back(read_result(node));
  return event;
}

}  // namespace steward::formats
