// Helpers for seating the players of any game. A table is given as its players' names, in seat order.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/lists.hpp"

namespace steward {

// Returns the name for a player who gave none. Seat 0 is "Player 1".
std::string default_name(std::size_t seat);

// Splits the players among as few tables of at most `seats` as possible, and returns the sizes, largest
// first. The sizes differ by one at most.
std::vector<int> table_sizes(int players, int seats);

// Throws an Error if two players have the same name.
void require_different(const std::vector<std::string>& names);

// Returns the seat, from 0, of a player typed by name or by number from 1. Throws an Error if there is no
// such player.
std::size_t seat_among(const std::vector<std::string>& names, std::string_view typed);

template <class Players>
std::vector<std::string> player_names(const Players& players) {
  return mapped(players, [](const auto& player) { return player.name; });
}

}  // namespace steward
