// Decides whether a game of TIMELINE can be won by a player who sees every card.
//
// The search is depth-first, with a table of the positions reached. An early mistake can lead to millions of
// hopeless positions, so the search restarts often, each time with a new move order. Most runs are short, but
// ever longer ones come between them, because only a run that finishes proves that there is no win.
#pragma once

#include <cstdint>
#include <vector>

#include "base/keywords.hpp"
#include "rules/timeline/game.hpp"

namespace steward::analysis {

enum class Solvability { solved, unsolvable, unknown };
inline constexpr auto solvabilities = keywords<Solvability>("solved", "unsolvable", "unknown");

struct SearchBudget {
  std::int64_t nodes = 5'000'000;  // positions visited, in all the searches together
  int mebibytes = 256;
};

struct TimelineSolution {
  Solvability verdict = Solvability::unknown;
  std::vector<timeline::Move> moves;  // when solved; the referee has accepted each of them
  std::int64_t nodes = 0;
};

// Solves the game. The same game and budget always give the same result.
TimelineSolution solve(const timeline::Game& game, const SearchBudget& budget = {});

}  // namespace steward::analysis
