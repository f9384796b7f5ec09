// A completed stack scores one point for each of its cards, and an unfinished one nothing. Every artifact
// scores one. A role adds 3 when all of its stacks are complete, and 1 more for its own artifact.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/saints/player.hpp"

namespace steward::saints {

inline constexpr int points_for_role_stacks = 3;
inline constexpr int points_for_role_artifact = 1;

struct Score {
  int stacks = 0;
  int artifacts = 0;
  int role_stacks = 0;
  int role_artifact = 0;

  int points() const { return stacks + artifacts + role_stacks + role_artifact; }
};

Score score(const Player& player);

// How one player finished a game.
struct Result {
  std::string name;
  int points = 0;
};

std::vector<Result> results_of(std::span<const Player> players);

// Returns whether a score wins, given the highest score at the table. Tied players share the win.
constexpr bool wins_with(int points, int most) {
  return points == most;
}
std::vector<std::string> winners(std::span<const Result> results);

}  // namespace steward::saints
