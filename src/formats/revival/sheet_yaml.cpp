#include "formats/revival/sheet_yaml.hpp"

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/yaml.hpp"
#include "formats/yaml_writer.hpp"

namespace steward::formats {
namespace {

using namespace revival;

constexpr int largest_adjustment = 999;
constexpr std::size_t most_adjustments = 9;

// Describes one YAML key of a play, and the step of the game that it records.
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

void write_move(YAML::Emitter& out, const Entry& entry, const SheetMove& move) {
  const bool has_detail = move.with && !entry.with.empty();
  if (has_detail) out << YAML::Flow << YAML::BeginMap << "card";
  out << YamlText{move.card.text};
  if (has_detail) out << std::string(entry.with) << YamlText{move.with->text} << YAML::EndMap;
}

void write_entry(YAML::Emitter& out, const Entry& entry, std::vector<SheetMove> moves) {
  std::erase_if(moves, [&](const SheetMove& move) { return move.step != entry.step; });
  if (moves.empty()) return;
  out << std::string(entry.key);
  if (entry.cards == Entry::Cards::one) {
    write_move(out, entry, moves.front());
  } else {
    out << YAML::Flow << YAML::BeginSeq;
    for (const SheetMove& move : moves) write_move(out, entry, move);
    out << YAML::EndSeq;
  }
  if (entry.step == Step::character && moves.back().with)
    out << "booster" << YamlText{moves.back().with->text};
}

void write_play(YAML::Emitter& out, const SheetPlay& play) {
  out << YAML::BeginMap;
  for (const Entry& entry : entries) write_entry(out, entry, play.moves);
  if (!play.adjustments.empty()) {
    out << "adjustment" << YAML::BeginSeq;
    for (const auto& [impact, reason] : play.adjustments)
      out << YAML::Flow << YAML::BeginMap << "impact" << impact << "reason" << YamlText{reason}
          << YAML::EndMap;
    out << YAML::EndSeq;
  }
  out << YAML::EndMap;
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
  YAML::Emitter out;
  out << YAML::BeginMap << "format" << std::string(format_names[sheet.format]) << "players" << YAML::BeginSeq;
  for (const Seat seat : seats) {
    const SheetPlayer& player = sheet.players[seat];
    out << YAML::BeginMap << "name" << YamlText{player.name.text};
    if (player.deck) out << "deck" << YamlText{player.deck->text};
    out << YAML::EndMap;
  }
  out << YAML::EndSeq << "games" << YAML::BeginSeq;
  for (const SheetGame& game : sheet.games) {
    out << YAML::BeginMap;
    if (game.field_event) out << "field_event" << YamlText{game.field_event->text};
    out << "plays" << YAML::BeginSeq;
    for (const Seat seat : seats) write_play(out, game.plays[seat]);
    out << YAML::EndSeq << YAML::EndMap;
  }
  return (out << YAML::EndSeq << YAML::EndMap).c_str() + std::string("\n");
}

}  // namespace steward::formats
