#include "rules/saints/setup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"

namespace steward::saints {
namespace {

void draw_roles(Table& table, const history::Catalog& catalog, Seed seed) {
  std::vector<history::Role>& left = table.set_aside = catalog.roles();
  Random(seed).shuffle(left);
  for (const Player& player : table.players) {
    if (player.role) std::erase_if(left, [&](const auto& role) { return role.name == player.role->name; });
  }
  for (Player& player : table.players) {
    if (player.role) continue;
    if (left.empty()) {
      throw refused("short-supply",
                    fmt::format("{} players need a role each, and the catalog has {}", table.players.size(),
                                catalog.roles().size()),
                    "add cards of type role, or seat fewer players");
    }
    player.role = std::move(left.back());
    left.pop_back();
  }
  std::ranges::sort(left, {}, &history::Role::name);
}

void deal_cards(Table& table, const history::Catalog& catalog, Seed seed) {
  const std::size_t seats = table.players.size();
  const std::size_t needed = seats * cards_dealt;
  if (catalog.cards().size() < needed) {
    throw refused("short-supply",
                  fmt::format("{} players need {} cards besides their roles, and the catalog has {}", seats,
                              needed, catalog.cards().size()),
                  "add story cards or artifacts, or seat fewer players");
  }
  table.deck = catalog.cards();
  Random(seed).shuffle(table.deck);
  for (std::size_t i = 0; i < needed; ++i) table.players[i % seats].hand.add(std::move(table.deck[i]));
  table.deck.erase(table.deck.begin(), table.deck.begin() + static_cast<std::ptrdiff_t>(needed));
}

}  // namespace

std::vector<Table> seat(std::vector<Player> group) {
  require_different(player_names(group));
  std::vector<Table> tables;
  auto next = std::make_move_iterator(group.begin());
  for (const int size : table_sizes(static_cast<int>(group.size()), most_players)) {
    tables.push_back({.number = static_cast<int>(tables.size()) + 1, .players = {next, next + size}});
    check_table(tables.back().players);
    next += size;
  }
  return tables;
}

void deal(Table& table, const history::Catalog& catalog, Seed seed) {
  const Seed own = derive(derive(seed, "saints"), table.number);
  draw_roles(table, catalog, derive(own, "roles"));
  deal_cards(table, catalog, derive(own, "deck"));
}

std::vector<std::string> checklist() {
  return {
      "Take the role cards out of the deck. Each player chooses one.",
      "Put the other roles away, and shuffle the rest.",
      fmt::format("Deal {} cards to each player.", cards_dealt),
      "Lay your cards face up: letters from left to right, numbers downwards.",
      "Put the deck in the middle.",
      fmt::format("Agree on each player's trivia colour, from easiest to hardest: {}.",
                  or_list({colours.words.begin(), colours.words.end()})),
  };
}

}  // namespace steward::saints
