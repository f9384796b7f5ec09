// The players at one table of any game, known by their names in the order of their seats.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/lists.hpp"

namespace steward {

// For a player who gave no name: "Player 1" has seat 0.
std::string default_name(std::size_t seat);

// The fewest tables of at most `seats` that hold the players, largest first. They differ by one at most.
std::vector<int> table_sizes(int players, int seats);

// Throws an Error if two are the same name.
void require_different(const std::vector<std::string>& names);

// From 0, of the player typed by name, or by number from 1. Throws an Error if there is none.
std::size_t seat_among(const std::vector<std::string>& names, std::string_view typed);

template <class Players>
std::vector<std::string> player_names(const Players& players) {
  return mapped(players, [](const auto& player) { return player.name; });
}

}  // namespace steward
