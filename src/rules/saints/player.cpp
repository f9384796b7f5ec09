#include "rules/saints/player.hpp"

#include <map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"

namespace steward::saints {

void check_table(std::span<const Player> players) {
  if (std::ssize(players) < fewest_players || std::ssize(players) > most_players) {
    throw refused("player-count",
                  fmt::format("a game of SAINTS has {} to {} players, not {}", fewest_players, most_players,
                              players.size()),
                  "give all the players of one table");
  }
  require_different(player_names(players));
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

}  // namespace steward::saints
