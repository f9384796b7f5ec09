#include "formats/saints/sheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {

using history::Card;

SaintsSheet read_saints_sheet(const Yaml& root, const history::Catalog& catalog) {
  if (root.find("turns") != nullptr) {
    throw root.fault("this is the log of a game, not a score sheet",
                     "use " + suggest("saints replay", {root.place().file}));
  }
  root.only({"seed", "table", "players"});
  SaintsSheet sheet = SaintsReader(catalog).sheet(root);
  const Yaml& players = root.required("players");
  for (const Yaml& player : players.items()) {
    if (!player.is_text() && player.find("cards") != nullptr) continue;
    throw player.fault("this player's cards are missing", "list them under `cards`, or write `cards: []`");
  }
  // A sheet with a single player is allowed, so that one hand can be scored alone.
  if (sheet.players.size() != 1) blaming(players, [&] { saints::check_table(sheet.players); });
  return sheet;
}

SaintsSheet SaintsReader::sheet(const Yaml& root) {
  SaintsSheet sheet;
  if (const Yaml* seed = root.find("seed")) sheet.seed = seed->as_seed();
  if (const Yaml* table = root.find("table")) sheet.table = table->as_int(1, limits::players);
  const auto nodes = root.required("players").items();
  // The roles come first, because their artifacts may be in anyone's hand.
  for (const Yaml& node : nodes) sheet.players.push_back(player(node));
  for (std::size_t seat = 0; seat < nodes.size(); ++seat) {
    if (nodes[seat].is_text()) continue;
    saints::Player& holder = sheet.players[seat];
    if (const Yaml* list = nodes[seat].find("artifacts")) {
      learn_artifacts(*list);
      for (Card& card : claim(*list, holder.name)) holder.hand.add(std::move(card));
    }
    if (const Yaml* list = nodes[seat].find("cards")) {
      for (Card& card : claim(*list, holder.name)) holder.hand.add(std::move(card));
    }
  }
  sheet.notes =
      near_misses(sheet.players, catalog_, [&](const Card& card) { return claims_.at(card).place; });
  return sheet;
}

saints::Player SaintsReader::player(const Yaml& node) {
  if (node.is_text()) return {.name = node.as_name()};
  node.only({"name", "role", "colour", "color", "cards", "artifacts"});
  saints::Player player{.name = node.required("name").as_name()};
  if (const Yaml* stated = node.find("role")) player.role = role(*stated);
  for (const char* spelling : {"colour", "color"}) {
    if (const Yaml* colour = node.find(spelling)) player.colour = colour->as(saints::colours);
  }
  return player;
}

history::Role SaintsReader::role(const Yaml& node) {
  history::Role stated;
  const Yaml* stacks = node.is_list() ? &node : nullptr;
  if (node.is_text()) stated.name = node.as_name();
  if (node.is_map()) {
    node.only({"name", "stacks", "artifact"});
    stacks = node.find("stacks");
    if (const Yaml* name = node.find("name")) stated.name = name->as_name();
    if (const Yaml* artifact = node.find("artifact")) {
      stated.artifact = blaming(*artifact, [&] { return reader_.artifact(artifact->as_text()); });
    }
  }
  for (const Yaml& item : stacks != nullptr ? stacks->items() : std::span<const Yaml>()) {
    const auto letters = history::parse_letters(item.as_text());
    if (letters.empty()) {
      throw item.fault(in_quotes(item.text) + " is not a stack", "use letters from A to Z, as in [B, C]");
    }
    append(stated.stacks, letters);
  }
  return blaming(node, [&] { return reader_.role(stated); });
}

std::vector<Card> SaintsReader::cards(const Yaml& list) {
  std::vector<Card> all;
  for (const Yaml& item : list.items()) {
    for (Card& card : blaming(item, [&] { return reader_.cards(item.as_text()); }))
      all.push_back(std::move(card));
  }
  return all;
}

Card SaintsReader::card(const Yaml& node) {
  return blaming(node, [&] { return reader_.card(node.as_text()); });
}

void SaintsReader::learn_artifacts(const Yaml& list) {
  for (const Yaml& item : list.items()) {
    // In a YAML list, a comma is part of a name. In a single value, it separates names.
    const std::string_view text = item.as_text();
    for (const std::string_view name : list.is_list() ? std::vector{text} : split(text, ',')) {
      blaming(item, [&] { return reader_.artifact(trim(name)); });
    }
  }
}

std::vector<Card> SaintsReader::claim(const Yaml& list, const std::string& holder) {
  std::vector<Card> all;
  for (const Yaml& item : list.items()) {
    for (Card& card : cards(item)) {
      if (const auto [first, fresh] = claims_.emplace(card, Claim{holder, item.place()}); !fresh) {
        throw refused("held-twice",
                      fmt::format("{} is held twice: by {} here, and by {} at line {}", to_string(card),
                                  holder, first->second.holder, first->second.place.line),
                      "a deck has one of each card, so check both")
            .at(item.place());
      }
      all.push_back(std::move(card));
    }
  }
  return all;
}

Diagnostics near_misses(const std::vector<saints::Player>& players, const history::Catalog& catalog,
                        const std::function<Place(const Card&)>& place_of) {
  Diagnostics notes;
  for (const saints::Player& player : players) {
    if (!player.role || !player.role->artifact) continue;
    const Card& own = *player.role->artifact;
    if (std::ranges::any_of(players, [&](const saints::Player& one) { return one.hand.holds(own); }))
      continue;
    for (const Card& artifact : player.hand.artifacts()) {
      NearestName nearest(artifact.name);
      nearest.consider(own.name);
      if (!nearest.best() || catalog.find(artifact.name) != nullptr) continue;
      notes.warning("near-miss", place_of(artifact),
                    fmt::format("{} does not count as the role's artifact, {}", in_quotes(artifact.name),
                                in_quotes(own.name)),
                    "if they are one card, spell them alike");
    }
  }
  return notes;
}

}  // namespace steward::formats
