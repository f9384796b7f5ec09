#pragma once

#include <cstddef>

#include "analysis/parallel.hpp"
#include "analysis/revival/player.hpp"

namespace steward::analysis {

// Counts of match results, from the point of view of the first seat.
struct Outcomes {
  std::size_t wins = 0;
  std::size_t draws = 0;
  std::size_t losses = 0;

  std::size_t matches() const { return wins + draws + losses; }
  // Returns the chance of winning, with a draw counted as half a win.
  double chance() const;

  void add(revival::MatchScore score);
  void add(const Outcomes& more);
  bool operator==(const Outcomes&) const = default;
};

// Returns the results of a finished Basic match for all six equally likely ways to pair up the two players'
// Locations. One match is enough, because in Basic no game affects another, and neither player affects the
// other.
Outcomes outcomes_of_all_pairings(const revival::Match& played);

// Both functions below take a match that has not begun, between known decks.

// Returns the exact results of two Basic decks with best play, for every way to pair up their Locations.
Outcomes basic_outcomes(const revival::Match& match);

// Plays random matches. Match i depends only on the seed and i, so the result is the same for any number of
// threads.
Outcomes simulate(const revival::Match& match, revival::BySeat<Player> players, std::size_t matches,
                  Seed seed, const Workers& workers = {});

}  // namespace steward::analysis
