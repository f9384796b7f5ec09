#include "app/saints/setup.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"
#include "rules/history/card_reader.hpp"
#include "views/saints/scores.hpp"

namespace steward::app {
namespace {

using saints::Player;

// Returns the choice for each seat that has one. An entry is "NAME=CHOICE", or a bare choice for the next
// seat that has none.
std::map<std::size_t, std::string> by_seat(const std::vector<std::string>& entries,
                                           const std::vector<Player>& players, std::string_view what) {
  std::map<std::size_t, std::string> choices;
  std::vector<std::string> bare;
  for (const std::string& entry : entries) {
    const auto equals = entry.rfind('=');
    if (equals == std::string::npos) {
      bare.push_back(entry);
      continue;
    }
    const std::size_t seat = seat_among(player_names(players), entry.substr(0, equals));
    if (!choices.emplace(seat, entry.substr(equals + 1)).second) {
      throw bad_input("usage", fmt::format("{} is given two {}s", players[seat].name, what), "give one");
    }
  }
  if (entries.size() > players.size()) {
    throw bad_input("usage",
                    fmt::format("{} {}s are given for {} players", entries.size(), what, players.size()),
                    "give at most one for each");
  }
  for (std::size_t seat = 0, next = 0; next < bare.size(); ++seat) {
    if (choices.emplace(seat, bare[next]).second) ++next;
  }
  return choices;
}

void choose_colours(std::vector<Player>& players, std::vector<std::string> entries) {
  const auto is_bare = [](const std::string& entry) { return entry.find('=') == std::string::npos; };
  if (std::ranges::count_if(entries, is_bare) == 1) {
    const auto for_all = saints::colours.parse(*std::ranges::find_if(entries, is_bare), "a colour");
    for (Player& player : players) player.colour = for_all;
    std::erase_if(entries, is_bare);
  }
  for (const auto& [seat, colour] : by_seat(entries, players, "colour")) {
    players[seat].colour = saints::colours.parse(colour, "a colour");
  }
}

}  // namespace

views::SaintsSetup set_up_saints(const SaintsGroup& group, Catalogs& catalogs, Seed seed,
                                 views::SaintsSetup::Deck deck) {
  const auto set = catalogs.cards(Game::church_history);
  const history::Catalog catalog = set ? history::Catalog(*set) : history::Catalog();

  std::vector<Player> players(group.size);
  for (std::size_t seat = 0; seat < group.size; ++seat) {
    players[seat].name =
        seat < group.names.size() ? checked_name(group.names[seat], "a player's name") : default_name(seat);
  }
  choose_colours(players, group.colours);
  for (const auto& [seat, role] : by_seat(group.roles, players, "role")) {
    players[seat].role = set ? require_role(catalog, role) : history::Role{checked_name(role, "a role")};
  }

  views::SaintsSetup setup{.tables = saints::seat(std::move(players)), .deck = deck};
  if (!set) {
    if (deck == views::SaintsSetup::Deck::revealed) {
      setup.notes.note("no-catalog", {}, "without a catalog there is no deck to reveal",
                       "add --catalog FILE");
    }
    return setup;
  }
  setup.seed = seed;
  for (saints::Table& table : setup.tables) saints::deal(table, catalog, seed);
  if (catalog.partial()) {
    setup.notes.note("partial-catalog", {}, "the catalog is partial, so your deck may hold more cards");
  }
  return setup;
}

std::vector<tournament::LoggedGame> games_in(const views::SaintsSetup& setup, const Catalogs& catalogs) {
  return mapped(setup.tables, [&](const saints::Table& table) {
    tournament::LoggedGame game{.names = player_names(table.players),
                                .table = table.number,
                                .deal = {.seed = setup.seed, .invented = catalogs.used_invented()}};
    for (int seat = 0; seat < std::ssize(table.players); ++seat) {
      const saints::Player& player = table.players[seat];
      game.deal.hands[seat] = {player.role ? player.role->name : "",
                               std::string(saints::colours[player.colour]),
                               join(views::labels_of(player.hand.cards()), ", ")};
    }
    return game;
  });
}

}  // namespace steward::app
