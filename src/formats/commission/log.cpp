#include "formats/commission/log.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/commission/moves.hpp"

namespace steward::formats {
namespace {

using namespace commission;

constexpr std::size_t most_steps = 10'000;

std::vector<Player> read_players(const Yaml& node) {
  if (node.is_text() && parse_int(node.text)) return numbered_players(node.as_int(1, limits::players));
  std::vector<std::string> names;
  for (const Yaml& entry : node.items()) {
    if (entry.is_map()) entry.only({"name", "leader", "location", "members", "hand"});
    names.push_back((entry.is_map() ? entry.required("name") : entry).as_name());
  }
  std::vector<Player> players = blaming(node, [&] { return named_players(names); });
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const Yaml& entry = node.items()[seat];
    if (!entry.is_map()) continue;
    players[seat].leader = entry.name_at("leader");
    players[seat].location = entry.name_at("location");
  }
  return players;
}

Setup read_setup(const Yaml& root) {
  return {.players = read_players(root.required("players")),
          .variant = root.bool_at("learning").value_or(false) ? Variant::learning : Variant::full,
          .mature = root.bool_at("mature").value_or(true) ? Mature::kept : Mature::removed,
          .rules = root.rules_at("rules")};
}

StartingChurch read_church(const Yaml& player, const Catalog& catalog) {
  if (!player.is_map() || player.find("members") == nullptr) {
    throw player.fault("the log has no seed, and does not say what this player was dealt",
                       "add `seed:`, or give each player's name, leader, location, members and hand");
  }
  const auto card = [&](const Yaml& node, CardType type) {
    return blaming(node, [&] { return catalog.require(node.as_name(), type); });
  };
  StartingChurch church{.leader = card(player.required("leader"), CardType::named_person),
                        .location = card(player.required("location"), CardType::location)};
  for (const Yaml& name : player.required("members").items())
    church.members.push_back(card(name, CardType::person));
  for (const Yaml& name : player.required("hand").items())
    church.hand.push_back(card(name, CardType::activity));
  return church;
}

Deal read_hand_deal(const Yaml& root, const Setup& setup, const Catalog& catalog) {
  HandDeal seen;
  for (const Yaml& player : root.required("players").items())
    seen.churches.push_back(read_church(player, catalog));
  if (const Yaml* decks = root.find("decks")) {
    decks->only({"blessings", "troubles"});
    seen.blessings = decks->required("blessings").as_int(0, limits::copies);
    seen.troubles = decks->required("troubles").as_int(1, limits::copies);
  }
  return blaming(root.required("players"), [&] { return deal(setup, catalog, seen); });
}

Deal read_seeded_deal(const Yaml& root, const Setup& setup, const Catalog& catalog) {
  const Yaml& players = root.required("players");
  const auto refuse = [](const Yaml& node, std::string_view key) {
    if (const Yaml* found = node.is_map() ? node.find(key) : nullptr)
      throw found->fault(fmt::format("the seed decides the {}", key), "leave out one or the other");
  };
  refuse(root, "decks");
  for (const Yaml& player : players.items()) {
    for (const char* key : {"members", "hand"}) refuse(player, key);
  }
  const Seed seed = root.required("seed").as_seed();
  return blaming(players, [&] { return deal(setup, catalog, seed); });
}

class RoundReader {
 public:
  RoundReader(Log& log, const Catalog& catalog) : log_(log), moves_(catalog, log.setup) {}

  // An unfinished round stops after the last phase that it names.
  void read(const Yaml& round, bool finished) {
    round.only({"round", "drawn", "choose", "event", "actions", "troubles"});
    ++round_;
    if (const Yaml* label = round.find("round");
        label != nullptr && label->as_int(1, limits::rounds) != round_)
      throw label->fault(fmt::format("this is round {} of the log", round_), "list every round, in order");
    add({.drawn = moves_.drawn(round)}, round.line);
    for (Move& answer : moves_.choices(round)) add(std::move(answer), round.line);
    read_moves(round, "event");

    const int actions_line = line_of(round, "actions");
    const int troubles_line = line_of(round, "troubles");
    finished = finished || troubles_line > 0;
    if (!finished && actions_line == 0) return;
    add({}, actions_line);
    read_moves(round, "actions");
    if (!finished) return;
    add({}, troubles_line);
    read_moves(round, "troubles");
    add({}, 0);
  }

 private:
  // 0 if the key is absent. Unlike Yaml::find, this sees a key with no value.
  static int line_of(const Yaml& round, std::string_view phase) {
    const auto found =
        std::ranges::find(round.entries(), phase, [](const Yaml& entry) { return card_key(entry.key); });
    return found == round.entries().end() ? 0 : found->line;
  }

  void read_moves(const Yaml& round, std::string_view phase) {
    for (const Yaml& entry : round.items_at(phase)) {
      if (entry.is_text()) {
        throw entry.fault(in_quotes(entry.text) + " is not a move",
                          phase == "event"
                              ? "name the Event under `drawn:`; `event:` lists the moves of that phase"
                              : "write a move as keys and values, as in `pray: [Baker, Cook]`");
      }
      std::vector<Move> answers = moves_.choices(entry);
      if (auto move = moves_.move(entry)) {
        add(std::move(*move), entry.line);
      } else if (!answers.empty()) {
        answers.front().drawn = moves_.drawn(entry);
      }
      for (Move& answer : answers) add(std::move(answer), entry.line);
    }
  }

  void add(Move move, int line) {
    if (log_.steps.size() == most_steps) {
      throw bad_input("limit", fmt::format("the log has more than {} moves", most_steps),
                      "keep one game in each log")
          .at({log_.file, line});
    }
    log_.steps.push_back({std::move(move), round_, line});
  }

  Log& log_;
  MoveReader moves_;
  int round_ = 0;
};

}  // namespace

Log read_commission_log(const TextFile& file, const Catalog& catalog, const RulesAround& rules) {
  const Yaml root = parse_yaml(file);
  if (const Yaml* game = root.find("game"); game != nullptr && game->as(games) != Game::commission)
    throw game->fault("this file is for another game", "give a log with `game: commission`");
  root.only({"game", "seed", "players", "learning", "mature", "rules", "decks", "rounds", "result"});

  Log log{.file = file.name, .setup = read_setup(root)};
  log.setup.rules = rules.of_event.with(log.setup.rules).with(rules.given);
  log.deal = (root.find("seed") != nullptr ? read_seeded_deal : read_hand_deal)(root, log.setup, catalog);
  if (const Yaml* result = root.find("result")) {
    log.claimed = result->as(outcomes);
    log.claimed_on_line = result->line;
  }
  RoundReader reader(log, catalog);
  const auto rounds = root.items_at("rounds");
  for (const Yaml& round : rounds) reader.read(round, &round != &rounds.back() || log.claimed);
  return log;
}

}  // namespace steward::formats
