#include "formats/event/event_file.hpp"

#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "formats/event/results.hpp"
#include "formats/yaml.hpp"
#include "rules/commission/setup.hpp"
#include "tournament/operations/roster.hpp"

namespace steward::formats {
namespace {

using namespace tournament;

PlanChange read_plan(const Yaml& map) {
  PlanChange plan{.rounds = map.int_at("rounds", 0, limits::rounds),
                  .cut = map.int_at("cut", 0, limits::players)};
  if (const Yaml* format = map.find("format")) plan.format = format->as(revival::format_names);
  if (const Yaml* system = map.find("system")) plan.system = system->as(match_systems);
  plan.third_place = map.bool_at("third_place");
  plan.cycles = map.int_at("cycles", 1, limits::rounds);
  plan.pools = map.int_at("pools", 0, most_pools);
  if (const Yaml* system = map.find("cut_system")) plan.cut_system = system->as(cut_systems);
  plan.consolation = map.bool_at("consolation");
  if (const Yaml* game = map.find("game")) plan.game = game->as(events::event_games);
  plan.table_size = map.int_at("table_size", 1, limits::players);
  plan.first_table = map.int_at("first_table", 0, highest_first_table);
  return plan;
}

EventFile::Division read_division(const Yaml& node) {
  if (node.is_words()) return {node.place(), node.as_name(), {}};
  node.only({"name", "format", "system", "rounds", "cut", "third_place", "cycles", "pools", "cut_system",
             "consolation", "table_size", "first_table"});
  return {node.place(), node.required("name").as_name(), read_plan(node)};
}

EventFile::Player read_player(const Yaml& node, const TextFile& file) {
  EventFile::Player player;
  player.place = node.place();
  player.name = (node.is_words() ? node : node.required("name")).as_name();
  if (node.is_words()) return player;

  node.only({"name", "division", "group", "table", "seed", "deck", "waive", "sits_out", "byes", "drop_after",
             "annul"});
  player.details = {node.name_at("division"), node.name_at("group"), node.int_at("table", 1, most_tables),
                    node.int_at("seed", 1, limits::players)};
  if (const Yaml* deck = node.find("deck")) player.deck = beside(file.name, deck->as_text());
  player.waiver = node.name_at("waive");
  player.drop_after = node.int_at("drop_after", 0, limits::rounds);
  player.annul = node.bool_at("annul").value_or(false);
  if (player.annul && !player.drop_after)
    throw node.fault("only the matches of a player who left early can be annulled",
                     "add `drop_after` with their last round");
  for (const auto& [key, arrangement] :
       {std::pair("sits_out", Arrangement::sits_out), {"byes", Arrangement::awarded_bye}}) {
    for (const Yaml& round : node.items_at(key)) {
      if (player.arrangements.emplace(round.as_int(1, limits::rounds), arrangement).second) continue;
      throw round.fault("round " + round.text + " is arranged twice for " + player.name, "keep one of them");
    }
  }
  return player;
}

void read_table_result(const Yaml& node, MatchRow& row) {
  node.only({"round", "table", "players", "points", "won", "ended", "spirit", "world_left"});
  row.names = mapped(node.items_at("players"), &Yaml::as_name);
  TableResult result{{},
                     node.bool_at("won"),
                     node.int_at("ended", 1, commission::rounds_in_a_game),
                     node.int_at("spirit", 0, events::most_spirit),
                     node.int_at("world_left", 0, events::most_spirit)};
  for (const Yaml& points : node.items_at("points"))
    blaming(points, [&] { add_score(result, points.as_text()); });
  row.result = std::move(result);
  if (row.names.empty() && node.find("table") == nullptr)
    throw node.fault("this result does not say whose it is", "give its `table`, or its `players`");
}

void read_match_result(const Yaml& node, MatchRow& row) {
  node.only({"round", "table", "player1", "player2", "winner", "forfeit", "score", "pool"});
  for (const char* key : {"player1", "winner", "forfeit"}) {
    if (const auto name = node.name_at(key)) row.names.push_back(*name);
  }
  const auto opponent = node.name_at("player2");
  const bool is_forfeit = node.find("forfeit") != nullptr;
  if (row.names.size() > 1 || (row.names.empty() && (opponent || node.find("table") == nullptr)) ||
      (is_forfeit && node.find("score") != nullptr)) {
    throw node.fault(
        "this result does not say clearly whose it is",
        "give a score with a table, with player1 and player2, or with a winner; or `forfeit: NAME` alone");
  }
  row.is_bye = opponent && means_bye(*opponent);
  if (opponent && !row.is_bye) row.names.push_back(*opponent);
  row.pool = node.name_at("pool").value_or("");
  if (is_forfeit) {
    row.result = MatchResult::forfeit_by(Side::first);
    return;
  }
  const Yaml& score = node.required("score");
  row.result = blaming(score, [&] {
    return node.find("winner") != nullptr ? checked_win(parse_score(score.as_text()))
                                          : parse_result(score.as_text());
  });
}

void add_result(EventFile::ResultsByRound& results, const Yaml& node) {
  MatchRow row{.place = node.place()};
  const bool is_of_a_table = node.find("points") != nullptr || node.find("won") != nullptr;
  (is_of_a_table ? read_table_result : read_match_result)(node, row);
  const int round = node.required("round").as_int(1, limits::rounds);
  row.round = round;
  row.table = node.int_at("table", 1, most_tables);
  results.at(round - 1).push_back(std::move(row));
}

// Handles the two lists that can be huge while the YAML is being parsed. Results are converted one by one and
// kept out of the YAML tree, and players are counted against their limit.
class LongLists {
 public:
  bool take(std::string_view key, const Yaml& item) {
    if (card_key(key) == "players" && ++players_ > limits::players) throw too_many_players().at(item.place());
    if (card_key(key) != "results") return false;
    if (++results_read_ > limits::seats) throw too_many_results().at(item.place());
    try {
      if (!fault_) add_result(results_, item);
    } catch (const Error& error) {
      fault_ = error;  // thrown later, as a syntax error further on may be the real cause
    }
    return true;
  }

  EventFile::ResultsByRound results() && {
    if (fault_) throw Error(*fault_);
    return std::move(results_);
  }

 private:
  int players_ = 0;
  std::size_t results_read_ = 0;
  EventFile::ResultsByRound results_;
  std::optional<Error> fault_;
};

}  // namespace

EventFile read_event_file(const TextFile& file) {
  LongLists lists;
  const Yaml root = parse_yaml(file, nullptr, std::bind_front(&LongLists::take, &lists));
  root.only({"name",   "seed",  "format",     "system",      "rounds",  "cut",     "third_place",
             "cycles", "pools", "cut_system", "consolation", "game",    "date",    "table_size",
             "season", "rules", "catalog",    "divisions",   "players", "results", "first_table"});
  EventFile event{.name = root.required("name").as_name(), .plan = read_plan(root)};
  if (const Yaml* seed = root.find("seed")) event.seed = seed->as_seed();
  if (const Yaml* date = root.find("date"))
    event.date = blaming(*date, [&] { return parse_date(date->as_text()); });
  event.in_season = root.bool_at("season");
  event.rules = root.rules_at("rules");
  for (const Yaml& path : root.items_at("catalog")) event.catalogs.push_back(path.as_text());
  for (const Yaml& node : root.items_at("divisions")) event.divisions.push_back(read_division(node));
  struct Entry {
    Place place;
    const Yaml* node;
  };
  const auto players = mapped(root.items_at("players"), [](const Yaml& node) {
    return Entry{node.place(), &node};
  });
  all_or_none(players, [&](const Entry& entry) { event.players.push_back(read_player(*entry.node, file)); });
  event.results = std::move(lists).results();
  for (const Yaml& node : root.items_at("results")) add_result(event.results, node);
  return event;
}

}  // namespace steward::formats
