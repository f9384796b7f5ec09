// Minimum-cost perfect matching, by LEMON. It knows nothing of tournaments.
#pragma once

#include <vector>

namespace steward::tournament::swiss {

// Costs have 128 bits, because five strictly ordered aims over 20,000 players do not fit in 64.
__extension__ using Cost = __int128;

struct Edge {
  int u = 0;
  int v = 0;
  Cost cost = 0;
};

// A matching, with the dual values that prove it optimal. It stays optimal when an edge (u, v) is added if
//
//   dual_scale * cost + the price of every blossom that holds both  >=  price[u] + price[v].
struct Matching {
  static constexpr int dual_scale = 4;

  struct Blossom {
    Cost price = 0;  // above 0
    std::vector<int> nodes;
  };

  std::vector<int> mate;
  std::vector<Cost> price;
  std::vector<Blossom> blossoms;  // nested or disjoint; a larger one comes first
};

// Returns a minimum-cost perfect matching. The edges must allow a perfect matching.
Matching cheapest_matching(int nodes, const std::vector<Edge>& edges);

}  // namespace steward::tournament::swiss
