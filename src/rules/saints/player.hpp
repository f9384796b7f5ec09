#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/keywords.hpp"
#include "rules/history/saints_numbers.hpp"
#include "rules/saints/hand.hpp"

namespace steward::saints {

// Of trivia questions, from the easiest to the hardest.
enum class Colour { green, yellow, orange, red };
inline constexpr auto colours = keywords<Colour>("green", "yellow", "orange", "red");

struct Player {
  std::string name;
  std::optional<history::Role> role;
  Colour colour = Colour::green;
  Hand hand;
};

// Throws an Error unless they can share a table: 2 to 4 of them, with no name and no role twice.
void check_table(std::span<const Player> players);

}  // namespace steward::saints
