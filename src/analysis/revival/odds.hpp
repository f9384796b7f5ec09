#pragma once

#include <cstddef>

#include "analysis/parallel.hpp"
#include "analysis/revival/player.hpp"

namespace steward::analysis {

// Matches, as the first seat sees them.
struct Outcomes {
  std::size_t wins = 0;
  std::size_t draws = 0;
  std::size_t losses = 0;

  std::size_t matches() const { return wins + draws + losses; }
  // Of winning, with a draw as half.
  double chance() const;

  void add(revival::MatchScore score);
  void add(const Outcomes& more);
  bool operator==(const Outcomes&) const = default;
};

// No game of Basic bears on another, nor one player on the other. So a match that is over tells how it would
// have gone in each of the six equally likely ways that the Locations can line up.
Outcomes in_every_line_up(const revival::Match& played);

// Both take a match that has not begun, between known decks.

// Best play in every line-up of two Basic decks.
Outcomes basic_outcomes(const revival::Match& match);

// Match i depends only on the seed and i, so the answer is the same for any number of threads.
Outcomes simulate(const revival::Match& match, revival::BySeat<Player> players, std::size_t matches,
                  Seed seed, const Workers& workers = {});

}  // namespace steward::analysis
