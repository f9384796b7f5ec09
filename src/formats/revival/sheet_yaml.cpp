#include "formats/revival/sheet_yaml.hpp"

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/yaml.hpp"

namespace steward::formats {
namespace {

using namespace revival;

constexpr int largest_adjustment = 999;
constexpr std::size_t most_adjustments = 9;

// One key of a play.
struct Entry {
  enum class Cards { one, several };

  std::string_view key;
  Step step;
  Cards cards = Cards::one;
  std::string_view with;  // the second key of `{card: ..., KEY: ...}`, where that form is allowed
};

constexpr std::array entries{
    Entry{"location", Step::location},
    Entry{"character", Step::character},
    Entry{"partner", Step::partner},
    Entry{"action", Step::action},
    Entry{"change_of_plans", Step::change_of_plans, Entry::Cards::one, "action"},
    Entry{"power_ups", Step::power_ups, Entry::Cards::several},
    Entry{"resources", Step::resources, Entry::Cards::several, "as"},
    Entry{"disasters", Step::disasters, Entry::Cards::several, "wipes"},
    Entry{"retrieve", Step::retrieval},
};

Written written(const Yaml& node) {
  return {node.as_name(), node.line};
}

std::optional<Written> written(const Yaml* node) {
  return node == nullptr ? std::nullopt : std::optional(written(*node));
}

SheetMove read_move(const Entry& entry, const Yaml& node) {
  if (entry.with.empty() || !node.is_map()) return {entry.step, written(node)};
  node.only({"card", entry.with});
  return {entry.step, written(node.required("card")), written(node.find(entry.with))};
}

std::vector<Adjustment> read_adjustments(const Yaml& list) {
  if (list.items().size() > most_adjustments)
    throw list.fault(fmt::format("a play takes at most {} adjustments", most_adjustments),
                     "add some of them up");
  std::vector<Adjustment> adjustments;
  for (const Yaml& node : list.items()) {
    if (!node.is_map())
      throw node.fault("an adjustment needs its points and its reason", "write {impact: -2, reason: ...}");
    node.only({"impact", "reason"});
    adjustments.push_back({node.required("impact").as_int(-largest_adjustment, largest_adjustment),
                           node.required("reason").as_name()});
  }
  return adjustments;
}

SheetPlay read_play(const Yaml& node) {
  std::vector<std::string_view> keys{"booster", "adjustment"};
  for (const Entry& entry : entries) keys.push_back(entry.key);
  node.only(keys);

  SheetPlay play{.line = node.line};
  const Yaml* booster = node.find("booster");
  for (const Entry& entry : entries) {
    const bool boosted = entry.step == Step::character && booster != nullptr;
    const Yaml* value = boosted ? &node.required(entry.key) : node.find(entry.key);
    if (value == nullptr) continue;
    for (const Yaml& item : entry.cards == Entry::Cards::several ? value->items() : std::span(value, 1))
      play.moves.push_back(read_move(entry, item));
    if (boosted) play.moves.back().with = written(booster);
  }
  if (const Yaml* adjustment = node.find("adjustment")) play.adjustments = read_adjustments(*adjustment);
  return play;
}

template <class Read>
auto read_pair(const Yaml& list, const Read& read) {
  const auto items = list.items();
  if (items.size() != seats.size()) {
    throw list.fault(fmt::format("{} has {}, and a match has two sides", list.key,
                                 counted(std::ssize(items), "entry", "entries")),
                     "give one entry for each player, each starting with a dash");
  }
  return BySeat<decltype(read(list))>{read(items[0]), read(items[1])};
}

SheetPlayer read_player(const Yaml& node) {
  if (node.is_text()) return {written(node)};
  node.only({"name", "deck"});
  SheetPlayer player{written(node.required("name"))};
  if (const Yaml* deck = node.find("deck")) player.deck = {deck->as_text(), deck->line};
  return player;
}

SheetGame read_game(const Yaml& node) {
  node.only({"field_event", "plays"});
  return {node.line, written(node.find("field_event")), read_pair(node.required("plays"), read_play)};
}

std::string move_text(const Entry& entry, const SheetMove& move) {
  std::string card = yaml_scalar(move.card.text);
  if (!move.with || entry.with.empty()) return card;
  return fmt::format("{{card: {}, {}: {}}}", card, entry.with, yaml_scalar(move.with->text));
}

std::string play_text(const SheetPlay& play) {
  std::vector<std::string> lines;
  for (const Entry& entry : entries) {
    std::vector<std::string> cards;
    std::optional<Written> booster;
    for (const SheetMove& move : play.moves) {
      if (move.step != entry.step) continue;
      cards.push_back(move_text(entry, move));
      if (move.step == Step::character) booster = move.with;
    }
    if (cards.empty()) continue;
    const std::string value =
        entry.cards == Entry::Cards::one ? cards.front() : '[' + join(cards, ", ") + ']';
    lines.push_back(fmt::format("{}: {}", entry.key, value));
    if (booster) lines.push_back("booster: " + yaml_scalar(booster->text));
  }
  if (!play.adjustments.empty()) lines.emplace_back("adjustment:");
  for (const auto& [impact, reason] : play.adjustments)
    lines.push_back(fmt::format("  - {{impact: {}, reason: {}}}", impact, yaml_scalar(reason)));
  return "      - " + join(lines, "\n        ") + '\n';
}

}  // namespace

Sheet read_sheet(const TextFile& file) {
  const Yaml root = parse_yaml(file);
  root.only({"format", "players", "games"});
  const Yaml& format = root.required("format");
  Sheet sheet{file.name, format.as(format_names), format.line,
              read_pair(root.required("players"), read_player)};
  if (person_key(sheet.names().first) == person_key(sheet.names().second)) {
    throw root.required("players").fault("both players are called " + in_quotes(sheet.names().first),
                                         "give them different names");
  }
  const Yaml& games = root.required("games");
  for (const Yaml& game : games.items()) sheet.games.push_back(read_game(game));
  if (sheet.games.empty()) throw games.fault("the sheet has no games", "add each game, starting `- plays:`");
  return sheet;
}

std::string write_sheet(const Sheet& sheet) {
  std::string text = fmt::format("format: {}\nplayers:\n", format_names[sheet.format]);
  for (const Seat seat : seats) {
    const SheetPlayer& player = sheet.players[seat];
    text += fmt::format("  - name: {}\n", yaml_scalar(player.name.text));
    if (player.deck) text += fmt::format("    deck: {}\n", yaml_scalar(player.deck->text));
  }
  text += "games:\n";
  for (const SheetGame& game : sheet.games) {
    text += game.field_event
                ? fmt::format("  - field_event: {}\n    plays:\n", yaml_scalar(game.field_event->text))
                : "  - plays:\n";
    for (const Seat seat : seats) text += play_text(game.plays[seat]);
  }
  return text;
}

}  // namespace steward::formats
