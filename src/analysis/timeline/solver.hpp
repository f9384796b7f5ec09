// Whether a game of TIMELINE can be won by a player who sees every card.
//
// The search is depth-first, with a table of the positions reached. An early mistake can hide under millions
// of hopeless positions, so most searches are kept short, and each tries the moves in a new order. Ever
// longer ones come between them, because only a search that runs to its end proves that there is no win.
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

// The same game and budget always give the same answer.
TimelineSolution solve(const timeline::Game& game, const SearchBudget& budget = {});

}  // namespace steward::analysis
