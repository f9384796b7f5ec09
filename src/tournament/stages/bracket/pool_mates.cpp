#include "tournament/stages/bracket/pool_mates.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <unordered_map>

#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {
namespace {

// A branch is the part of the bracket that one match draws from. Each two pool-mates in a branch cost
// something, and much more the smaller it is.
class Search {
 public:
  Search(const Event& event, std::vector<PlayerId>& seeds)
      : event_(event), seeds_(seeds), lines_(seeds.size()), tiers_(event), has_bye_(event) {
    const std::vector<int> order = standard_order(size());
    levels_ = std::countr_zero(order.size());
    for (int line = 0; line < std::ssize(order); ++line) {
      if (order[line] >= size()) continue;
      lines_[order[line]] = line;
      has_bye_[seeds[order[line]]] = order[line ^ 1] >= size();
    }
    for (int seed = 0; seed < size(); ++seed) {
      tiers_[seeds[seed]] = pool_sizes_[pool(seed)]++;
      cost_ += place(seed, 1);
    }
    for (const auto& [pool, players] : pool_sizes_) {
      for (int level = 1; level < levels_; ++level) {
        for (int player = 0; player < players; ++player)
          least_ += weight(level) * (player >> (levels_ - level));
      }
    }
  }

  void run() {
    descend(Reach::tier_below_winners);
    descend(Reach::tier);
    wander(Reach::tier);
    descend(Reach::any);
    wander(Reach::any);
  }

 private:
  enum class Reach { tier_below_winners, tier, any };

  int size() const { return static_cast<int>(seeds_.size()); }
  int pool(int seed) const { return event_[seeds_[seed]].pool.value_or(0); }
  std::int64_t weight(int level) const { return std::int64_t{1} << (2 * (levels_ - level)); }
  bool is_done() const { return cost_ == least_ || tries_left_ <= 0; }

  // Adds a seed to its branches, or with -1 takes it out. Returns the change in cost.
  std::int64_t place(int seed, int change) {
    std::int64_t cost = 0;
    for (int level = 1; level < levels_; ++level) {
      const std::int64_t branch = ((std::int64_t{1} << levels_) + lines_[seed]) >> level;
      int& mates = mates_[branch + (std::int64_t{pool(seed)} << levels_)];
      cost += change * weight(level) * std::min(mates, mates + change);
      mates += change;
    }
    return cost;
  }

  void exchange(int a, int b) {
    cost_ += place(a, -1);
    cost_ += place(b, -1);
    std::swap(seeds_[a], seeds_[b]);
    cost_ += place(a, 1);
    cost_ += place(b, 1);
  }

  // Keeps the exchange if it adds at most `allowance` to the cost.
  bool try_exchange(int a, int b, Reach reach, std::int64_t allowance) {
    --tries_left_;
    const int tier = tiers_[seeds_[a]];
    if (pool(a) == pool(b) || has_bye_[seeds_[a]] != has_bye_[seeds_[b]] ||
        (reach != Reach::any && tier != tiers_[seeds_[b]]) ||
        (reach == Reach::tier_below_winners && tier == 0))
      return false;
    const std::int64_t before = cost_;
    exchange(a, b);
    if (cost_ <= before + allowance) return true;
    exchange(a, b);
    return false;
  }

  // Neighbouring seeds are tried first.
  void descend(Reach reach) {
    for (bool improved = true; improved;) {
      improved = false;
      for (int gap = 1; gap < size() && !is_done(); ++gap) {
        for (int a = size() - 1; a >= gap && !is_done(); --a)
          improved = try_exchange(a, a - gap, reach, -1) || improved;
      }
    }
  }

  // Where no single exchange helps, several that cost little may. They are kept only if they lead somewhere.
  void wander(Reach reach) {
    constexpr int steps = 20'000;
    constexpr int uphill_once_in = 50;
    std::vector<PlayerId> best = seeds_;
    std::int64_t lowest = cost_;
    Random random(Seed{});
    for (int step = 0; step < steps && !is_done(); ++step) {
      const auto a = static_cast<int>(random.below(seeds_.size()));
      const auto b = static_cast<int>(random.below(seeds_.size()));
      if (!try_exchange(a, b, reach, step % uphill_once_in == 0 ? weight(0) : 0) || cost_ >= lowest) continue;
      best = seeds_;
      lowest = cost_;
    }
    for (int seed = 0; seed < size(); ++seed) {
      cost_ += place(seed, -1);
      seeds_[seed] = best[seed];
      cost_ += place(seed, 1);
    }
  }

  const Event& event_;
  std::vector<PlayerId>& seeds_;
  std::vector<int> lines_;  // of each seed, from the top of the bracket
  PerPlayer<int> tiers_;    // 0 for the best of each pool
  PerPlayer<bool> has_bye_;
  std::map<int, int> pool_sizes_;
  std::unordered_map<std::int64_t, int> mates_;  // by pool and branch
  int levels_ = 0;
  std::int64_t cost_ = 0;
  std::int64_t least_ = 0;  // if every pool were spread evenly at every level
  int tries_left_ = 500'000;
};

}  // namespace

void part_pool_mates(const Event& event, std::vector<PlayerId>& seeds) {
  Search(event, seeds).run();
}

}  // namespace steward::tournament::bracket
