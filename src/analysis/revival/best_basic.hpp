#pragma once

#include <cstdint>

#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// The default search budget. It counts work, not time, so that every machine finds the same deck.
// docs/performance.md gives the running times.
inline constexpr std::int64_t usual_budget = 100'000'000;

struct BestBasic {
  revival::Deck deck;
  bool proved = false;
};

// Returns the Basic deck with the best total haul over one game on each of the `expected` Locations. The deck
// includes `kept`, which must be part of some legal deck of the pool. Any Locations beyond those in `kept`
// are arbitrary.
BestBasic best_basic(const Pool& pool, const revival::Deck& kept,
                     const std::vector<revival::CardId>& expected, std::int64_t budget = usual_budget);

}  // namespace steward::analysis
