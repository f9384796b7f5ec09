// Replays the log of a game, and checks each turn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "rules/saints/game.hpp"

namespace steward::saints {

struct LoggedTurn {
  Place place;
  // These details are optional. If the log gives them, they are checked against the game.
  std::optional<std::size_t> seat;
  std::optional<std::size_t> opponent;
  std::optional<Card> drew;
  Move action = Pass{};
};

struct PlayedTurn {
  std::string player;
  std::optional<Card> drew;
  Move action = Pass{};  // a DRAW names its card, where that is known
  std::string asker;     // who asked the question, or the partner in a trade
};

// Plays the turns on `game`. Throws an Error, with its place, at the first illegal one.
std::vector<PlayedTurn> replay(Game& game, const std::vector<LoggedTurn>& turns);

}  // namespace steward::saints
