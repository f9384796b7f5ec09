#pragma once

#include <cstdint>

#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// Counted in work, not time, so that every machine finds the same deck. docs/performance.md has the time.
inline constexpr std::int64_t usual_budget = 100'000'000;

struct BestBasic {
  revival::Deck deck;
  bool proved = false;
};

// The Basic deck with the best haul in all, over one game on each of `expected`. It holds `kept`, which must
// be part of some legal deck of the pool. Its other Locations are any.
BestBasic best_basic(const Pool& pool, const revival::Deck& kept,
                     const std::vector<revival::CardId>& expected, std::int64_t budget = usual_budget);

}  // namespace steward::analysis
