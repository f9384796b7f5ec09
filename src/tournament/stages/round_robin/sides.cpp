#include "tournament/stages/round_robin/sides.hpp"

#include <algorithm>
#include <map>

namespace steward::tournament::round_robin {
namespace {

// Turning every pair along a path moves two from the lead of its first player to that of its last.
bool pass_lead_on(int from, const std::vector<std::vector<Pair*>>& pairs_of, std::vector<int>& lead) {
  std::map<int, Pair*> reached_by{{from, nullptr}};
  std::vector<int> queue{from};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    int player = queue[next];
    if (lead[from] - lead[player] > 2) {
      lead[from] -= 2;
      lead[player] += 2;
      while (Pair* pair = reached_by[player]) {
        player = pair->first;
        std::swap(pair->first, pair->second);
      }
      return true;
    }
    for (Pair* pair : pairs_of[player]) {
      if (pair->first == player && reached_by.emplace(pair->second, pair).second)
        queue.push_back(pair->second);
    }
  }
  return false;
}

}  // namespace

void balance_sides(int players, const std::vector<Pair>& played, std::vector<Pair>& coming) {
  if (coming.empty()) return;
  std::vector<int> lead(players);  // matches as player 1, less those as player 2
  std::map<Pair, int> times;
  const auto count = [&](Pair pair) {
    ++lead[pair.first];
    --lead[pair.second];
    ++times[pair];
  };
  std::ranges::for_each(played, count);

  std::vector<std::vector<Pair*>> pairs_of(players);
  for (Pair& pair : coming) {
    const Pair turned{pair.second, pair.first};
    if (std::pair(times[pair], lead[pair.first]) > std::pair(times[turned], lead[turned.first]))
      pair = turned;
    count(pair);
    pairs_of[pair.first].push_back(&pair);
    pairs_of[pair.second].push_back(&pair);
  }
  for (bool improved = true; improved;) {
    improved = false;
    const int least = std::ranges::min(lead);
    for (int player = 0; player < players; ++player) {
      if (lead[player] - least > 2 && pass_lead_on(player, pairs_of, lead)) improved = true;
    }
  }
}

}  // namespace steward::tournament::round_robin
