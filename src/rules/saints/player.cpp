#include "rules/saints/player.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

#include "rules/core/error.hpp"
#include "rules/core/names.hpp"
#include "rules/core/prose.hpp"

namespace steward::saints {

void check_table(std::span<const Player> players) {
  if (std::ssize(players) < fewest_players || std::ssize(players) > most_players) {
    throw refused("player-count",
                  fmt::format("a game of SAINTS has {} to {} players, not {}", fewest_players, most_players,
                              players.size()),
                  "give all the players of one table");
  }
  check_names(players);
  std::map<std::string, std::string> taken;
  for (const Player& player : players) {
    if (!player.role || player.role->name.empty()) continue;
    if (const auto [first, fresh] = taken.emplace(card_key(player.role->name), player.name); !fresh) {
      throw refused(
          "duplicate-role",
          fmt::format("{} and {} both have the role {}", first->second, player.name, player.role->name),
          "a deck has one card for each role, so give one of them another");
    }
  }
}

void check_names(std::span<const Player> players) {
  std::set<std::string> keys;
  for (const Player& player : players) {
    if (keys.insert(person_key(player.name)).second) continue;
    throw refused("duplicate-player", fmt::format("two players are called {}", player.name),
                  "add an initial to one of them");
  }
}

std::size_t seat_of(std::span<const Player> players, std::string_view name) {
  const std::string key = person_key(name);
  std::vector<std::string_view> names;
  for (const Player& player : players) {
    if (person_key(player.name) == key) return names.size();
    names.push_back(player.name);
  }
  throw bad_input("unknown-player", fmt::format("{} is not one of the players", in_quotes(name)),
                  suggest_word(name, names));
}

}  // namespace steward::saints
