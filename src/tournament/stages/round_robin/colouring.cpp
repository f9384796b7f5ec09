#include "tournament/stages/round_robin/colouring.hpp"

#include <algorithm>

namespace steward::tournament::round_robin {
namespace {

constexpr int nobody = -1;

class Colouring {
 public:
  // The last round is a spare, for the pairs that fit nowhere else.
  Colouring(int players, int busiest)
      : spare_(busiest), opponent_(players, std::vector(busiest + 1, nobody)) {}

  void add(int a, int b) {
    if (!add_without_spare(a, b)) add_by_fan(a, b);
  }

  std::vector<std::vector<Pair>> rounds() const {
    std::vector<std::vector<Pair>> all(spare_ + 1);
    for (int player = 0; player < std::ssize(opponent_); ++player) {
      for (int round = 0; round <= spare_; ++round) {
        if (opponent_[player][round] > player) all[round].emplace_back(player, opponent_[player][round]);
      }
    }
    std::erase_if(all, [](const auto& round) { return round.empty(); });
    return all;
  }

 private:
  bool is_free(int player, int round) const { return opponent_[player][round] == nobody; }
  int first_free(int player) const {
    return static_cast<int>(std::ranges::find(opponent_[player], nobody) - opponent_[player].begin());
  }
  void put(int a, int b, int round) {
    opponent_[a][round] = b;
    opponent_[b][round] = a;
  }

  // Returns the path of players from `start` along matches that alternate between these two rounds. `start`
  // must be free in `second`.
  std::vector<int> chain(int start, int first, int second) const {
    std::vector<int> players{start};
    for (; !is_free(players.back(), first); std::swap(first, second))
      players.push_back(opponent_[players.back()][first]);
    return players;
  }
  void exchange(const std::vector<int>& players, int first, int second) {
    for (const int player : players) std::swap(opponent_[player][first], opponent_[player][second]);
  }

  bool add_without_spare(int a, int b) {
    for (int round = 0; round < spare_; ++round) {
      if (!is_free(a, round) || !is_free(b, round)) continue;
      put(a, b, round);
      return true;
    }
    for (int round = 0; round < spare_; ++round) {
      for (int other = 0; other < spare_ && is_free(a, round); ++other) {
        if (!is_free(b, other)) continue;
        const std::vector<int> players = chain(b, round, other);
        if (players.back() == a) continue;
        exchange(players, round, other);
        put(a, b, round);
        return true;
      }
    }
    return false;
  }

  // Adds a pair by rotating a Misra-Gries fan. The fan starts with `b`, and each further player in it meets
  // `a` in the first round that the previous player has free.
  void add_by_fan(int a, int b) {
    std::vector<int> fan{b};
    int round = first_free(b);
    while (!is_free(a, round) && std::ranges::count(fan, opponent_[a][round]) == 0) {
      fan.push_back(opponent_[a][round]);
      round = first_free(fan.back());
    }
    const int own = first_free(a);
    if (!is_free(a, round)) exchange(chain(a, round, own), round, own);

    // Each player of the fan takes over the next one's round, up to the first player who is free in `round`.
    std::size_t i = 0;
    for (; !is_free(fan[i], round); ++i) {
      const auto taken = static_cast<int>(std::ranges::find(opponent_[a], fan[i + 1]) - opponent_[a].begin());
      opponent_[fan[i + 1]][taken] = nobody;
      put(a, fan[i], taken);
    }
    put(a, fan[i], round);
  }

  int spare_;
  std::vector<std::vector<int>> opponent_;  // by player and round
};

}  // namespace

std::vector<std::vector<Pair>> into_rounds(int players, std::vector<Pair> pairs) {
  if (pairs.empty()) return {};
  std::vector<int> load(players);
  for (const auto& [a, b] : pairs) {
    ++load[a];
    ++load[b];
  }
  // The pairs of the busiest players are placed first, while there is still a choice of rounds.
  std::ranges::stable_sort(pairs, std::greater(),
                           [&](Pair pair) { return load[pair.first] + load[pair.second]; });
  Colouring colouring(players, std::ranges::max(load));
  for (const auto& [a, b] : pairs) colouring.add(a, b);
  return colouring.rounds();
}

}  // namespace steward::tournament::round_robin
