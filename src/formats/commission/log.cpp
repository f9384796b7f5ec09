#include "formats/commission/log.hpp"

#include <vector>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/yaml.hpp"
#include "rules/commission/replay.hpp"

namespace steward::formats {
namespace {

// This part reads the entries of a log's phases as moves.

// The kinds of move, each named by a key in the log. The Actions, `outreach` to `send`, must come first.
enum class MoveKind {
  outreach,
  discern,
  intercede,
  pray,
  recover,
  send,
  talent,
  play,
  resolve,
  appoint,
  rotate,
  adjust
};

class MoveReader {
 public:
  MoveReader(const commission::Catalog& catalog, const commission::Setup& setup)
      : catalog_(catalog), setup_(setup) {}

  // Returns the entry's move, or nullopt if the entry only answers a choice with `choose`.
  std::optional<commission::Move> move(const Yaml& entry) const;
  // Returns one move for each answer under the entry's `choose` key.
  std::vector<commission::Move> choices(const Yaml& entry) const;
  commission::Pile drawn(const Yaml& entry) const;

 private:
  commission::Move::What what(const Yaml& entry, MoveKind kind) const;
  commission::Pick pick(const Yaml& node) const;
  commission::Picks picks(const Yaml& entry, std::string_view key) const;
  std::optional<commission::Seat> seat(const Yaml& entry, std::string_view key) const;
  int revealed(const Yaml& entry) const;

  const commission::Catalog& catalog_;
  const commission::Setup& setup_;
};

using namespace commission;

using Kind = MoveKind;
constexpr auto kinds = keywords<Kind>("outreach", "discern", "intercede", "pray", "recover", "send", "talent",
                                      "play", "resolve", "appoint", "rotate", "adjust");

constexpr std::size_t most_effects = 20;

std::vector<std::string_view> keys_of(Kind kind) {
  std::vector<std::string_view> keys{kinds[kind], "by"};
  if (kind == Kind::appoint || kind == Kind::rotate) return keys;
  keys.insert(keys.end(), {"drawn", "choose", "reason"});
  if (kind != Kind::resolve) keys.emplace_back(kind == Kind::send ? "to" : "for");
  if (kind != Kind::adjust) keys.emplace_back("adjust");
  if (kind == Kind::outreach) keys.emplace_back("reveal");
  if (kind == Kind::intercede) keys.emplace_back("against");
  if (kind == Kind::pray) keys.emplace_back("blessings");
  if (kind == Kind::send) keys.emplace_back("paid_by");
  if (kind == Kind::talent) keys.emplace_back("cost");
  return keys;
}

std::optional<Kind> kind_of(const Yaml& entry) {
  std::vector<Kind> found;
  for (const Yaml& field : entry.entries()) {
    if (const auto kind = kinds.find(field.key)) found.push_back(*kind);
  }
  std::ranges::sort(found);
  if (found.size() > 1 && found[1] != Kind::adjust) {
    throw entry.fault(fmt::format("{} and {} are two moves", kinds[found[0]], kinds[found[1]]),
                      "start each move with its own dash");
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

Effect adjustment_effect(const Yaml& node, Kind kind) {
  Effect effect = blaming(node, [&] { return parse_effect(node.as_text()); });
  const bool timed =
      effect.trigger != Trigger::plain && (effect.trigger != Trigger::action || kind <= Kind::send);
  const bool strays = kind <= Kind::send && effect.shapes_an_action() && effect.reach != Reach::own_church;
  if (timed || strays || effect.side || effect.verb == Verb::stop || effect.who == Who::bearer) {
    throw node.fault(fmt::format("the effect {} makes sense only on a card", in_quotes(effect.text)),
                     "say just what happens now, as in `spirit -1` or `faith +2`");
  }
  return effect;
}

std::optional<Adjustment> adjustment_of(const Yaml& entry, Kind kind) {
  if (kind != Kind::adjust && entry.find("adjust") == nullptr && entry.find("reason") == nullptr)
    return std::nullopt;
  Adjustment adjustment{.reason = tidy(entry.required("reason").as_text())};
  if (adjustment.reason.empty()) throw entry.fault("reason is empty", "say which card's text this applies");
  if (entry.items_at("adjust").size() > most_effects)
    throw entry.fault(fmt::format("an adjustment has at most {} effects", most_effects), "split it in two");
  for (const Yaml& effect : entry.items_at("adjust"))
    adjustment.effects.push_back(adjustment_effect(effect, kind));
  return adjustment;
}

std::optional<Trigger> cost_of(const Yaml& entry) {
  const Yaml* cost = entry.find("cost");
  if (cost == nullptr) return std::nullopt;
  static constexpr std::array<std::string_view, 2> costs{"commission", "exhaust"};
  return cost->as_word(costs) == 0 ? Trigger::commission : Trigger::exhaust;
}

std::optional<Move> MoveReader::move(const Yaml& entry) const {
  const auto kind = kind_of(entry);
  if (!kind) {
    std::vector<std::string_view> keys(kinds.words.begin(), kinds.words.end());
    keys.insert(keys.end(), {"by", "choose", "drawn"});
    if (!entry.only(keys).items_at("choose").empty()) return std::nullopt;
    throw entry.fault("this entry makes no move", suggest_word("", kinds.words));
  }
  entry.only(keys_of(*kind));
  const auto by = seat(entry, "by");
  if (!by && setup_.size() > 1)
    throw entry.fault("this move does not say whose it is", "add `by:` with the player's name");
  if (*kind == Kind::send) entry.required("to");
  return Move{.what = what(entry, *kind),
              .by = by.value_or(Seat{0}),
              .target = seat(entry, *kind == Kind::send ? "to" : "for"),
              .adjustment = adjustment_of(entry, *kind),
              .drawn = drawn(entry)};
}

Move::What MoveReader::what(const Yaml& entry, Kind kind) const {
  const std::string_view key = kinds[kind];
  switch (kind) {
    case Kind::outreach: return moves::Outreach{picks(entry, key), revealed(entry)};
    case Kind::discern: return moves::Discern{picks(entry, key)};
    case Kind::intercede:
      entry.required("against");
      return moves::Intercede{picks(entry, key), picks(entry, "against")};
    case Kind::pray:
      return moves::Pray{picks(entry, key), entry.int_at("blessings", 0, limits::copies).value_or(0)};
    case Kind::recover: return moves::Recover{picks(entry, key)};
    case Kind::send: return moves::Send{picks(entry, key), seat(entry, "paid_by")};
    case Kind::talent: return moves::UseTalent{pick(entry.required(key)), cost_of(entry)};
    case Kind::play: return moves::Play{pick(entry.required(key)).card};
    case Kind::resolve: return moves::Resolve{pick(entry.required(key))};
    case Kind::appoint: return moves::Appoint{pick(entry.required(key))};
    case Kind::rotate: return moves::Rotate{picks(entry, key)};
    case Kind::adjust: break;
  }
  return moves::Adjust{};
}

std::vector<Move> MoveReader::choices(const Yaml& entry) const {
  std::vector<Move> answers;
  for (const Yaml& name : entry.items_at("choose")) {
    const bool declines = card_key(name.as_text()) == "none";
    answers.push_back({moves::Choose{declines ? std::nullopt : std::optional(pick(name))}});
  }
  return answers;
}

Pile MoveReader::drawn(const Yaml& entry) const {
  Pile cards;
  for (const Yaml& name : entry.items_at("drawn")) cards.push_back(pick(name).card);
  return cards;
}

int MoveReader::revealed(const Yaml& entry) const {
  const auto named = std::ranges::count_if(drawn(entry), [this](CardId id) {
    return catalog_[id].is_person() || catalog_[id].type == CardType::activity;
  });
  if (named > 0 && entry.find("reveal") == nullptr) return static_cast<int>(named);
  return entry.required("reveal").as_int(0, limits::copies);
}

// Reads a card's name: "Baker", or "Baker (2)" for the second copy. The whole text is tried as a name first.
Pick MoveReader::pick(const Yaml& node) const {
  const std::string name = node.as_name();
  const auto open = name.rfind('(');
  if (!catalog_.find(name) && open != std::string::npos && name.ends_with(')')) {
    const auto copy = parse_int(std::string_view(name).substr(open + 1, name.size() - open - 2));
    const auto card = catalog_.find(name.substr(0, open));
    if (card && copy > 0) return {*card, *copy};
  }
  return {blaming(node, [&] { return catalog_.require(name); })};
}

Picks MoveReader::picks(const Yaml& entry, std::string_view key) const {
  Picks all;
  for (const Yaml& name : entry.items_at(key)) all.push_back(pick(name));
  return all;
}

std::optional<Seat> MoveReader::seat(const Yaml& entry, std::string_view key) const {
  const Yaml* node = entry.find(key);
  if (node == nullptr) return std::nullopt;
  return blaming(*node, [&] { return setup_.seat_of(node->as_name()); });
}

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

  // Adds the steps of one round to the log. An unfinished round stops after the last phase that it names.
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
  // Returns the line of the phase's key, or 0 if it is absent. Unlike Yaml::find, this finds a key with no
  // value.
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

Log read_commission_log(const TextFile& file, const Catalog& catalog, const OuterRules& rules) {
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
