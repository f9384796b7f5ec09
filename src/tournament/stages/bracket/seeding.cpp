#include "tournament/stages/bracket/seeding.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "tournament/event/event.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {
namespace {

// Searches for an order of seeds that keeps players of the same pool apart. A branch is the part of the
// bracket that feeds one match. Each two players of one pool in a branch add a cost, which is much higher for
// a smaller branch.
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

  // Exchanges two seeds if `reach` allows it and it adds at most `allowance` to the cost. Returns whether it
  // did.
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

  // Makes exchanges that lower the cost until none is left, trying neighbouring seeds first.
  void descend(Reach reach) {
    for (bool improved = true; improved;) {
      improved = false;
      for (int gap = 1; gap < size() && !is_done(); ++gap) {
        for (int a = size() - 1; a >= gap && !is_done(); --a)
          improved = try_exchange(a, a - gap, reach, -1) || improved;
      }
    }
  }

  // Tries random exchanges, some of which raise the cost, to escape a local minimum. Keeps the best order
  // found.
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
  std::vector<int> lines_;  // each seed's position, from the top of the bracket
  PerPlayer<int> tiers_;    // each player's place in their pool; 0 for the best
  PerPlayer<bool> has_bye_;
  std::map<int, int> pool_sizes_;
  std::unordered_map<std::int64_t, int> mates_;  // the number of players, by pool and branch
  int levels_ = 0;
  std::int64_t cost_ = 0;
  std::int64_t least_ = 0;  // the cost if every pool were spread evenly at every level
  int tries_left_ = 500'000;
};

// Exchanges seeds until players of one pool meet as late as the search can make them. Whoever has a bye keeps
// it. The worst seeds move first, and at first only among those who had the same place in their pools.
void separate_pool_mates(const Event& event, std::vector<PlayerId>& seeds) {
  Search(event, seeds).run();
}

// Adds a notice of what broke the tie for each two neighbours with equal rank, if the higher one makes the
// cut.
void explain_ties(const Event& event, const std::vector<Standing>& table, bool within_pools, int size,
                  Notices& notices) {
  for (std::size_t i = 0; i + 1 < table.size(); ++i) {
    const Player& ahead = event[table[i].player];
    const Player& behind = event[table[i + 1].player];
    if (table[i].rank != table[i + 1].rank || !ahead.seed || !behind.active || *ahead.seed > size ||
        (within_pools && ahead.pool != behind.pool))
      continue;
    const bool by_lot = table[i].decider == Decider::lot && table[i + 1].decider == Decider::lot;
    notices.push_back(fmt::format("{} is tied with {}{}, and {} {}.", ahead.name, behind.name,
                                  within_pools ? " in pool " + pool_name(*ahead.pool) : "",
                                  behind.seed > size ? "makes the cut" : "is seeded higher",
                                  by_lot ? "by a random draw" : "by their own matches"));
    if (by_lot && behind.seed > size) {
      notices.back() +=
          " If they play off and " + behind.name + " wins, use " +
          suggest("pair", {operand_for(event, ahead.id), operand_for(event, behind.id)}).with("swap") + ".";
    }
  }
}

}  // namespace

Seeding seed_bracket(Event& event, DivisionId id, const Round& round) {
  const Division& division = event[id];
  const Plan& plan = division.plan;
  const std::vector<Standing> table = plan.cut ? order_for_cut(event, id) : std::vector<Standing>();
  std::vector<PlayerId> order = plan.cut ? mapped(table, &Standing::player) : by_seed(event, id, round);
  const auto players = static_cast<int>(order.size());
  const int size = std::min(plan.cut.value_or(players), players);
  Seeding seeding{.field = {size, plan.consolation && players - size >= 2 ? players - size : 0}};

  for (const PlayerId player : event[id].members) {
    event[player].seed.reset();
    event[player].in_place_of.reset();
  }
  for (int i = 0; i < players; ++i) event[order[i]].seed = i + 1;
  if (size < plan.cut)
    seeding.notices.push_back(fmt::format("Only {} players are left for the top {}.", size, *plan.cut));
  if (plan.cut && plan.pools) explain_ties(event, standings(event, id), true, size, seeding.notices);
  explain_ties(event, table, false, size, seeding.notices);
  for (int i = size + seeding.field.others; i < players; ++i) event[order[i]].seed.reset();

  const auto enter = [&](std::vector<PlayerId> some) {
    if (plan.pools) separate_pool_mates(event, some);
    seeding.seeds.insert(seeding.seeds.end(), some.begin(), some.end());
  };
  enter({order.begin(), order.begin() + size});
  seeding.seeds.resize(first_consolation_seed(seeding.field));
  enter({order.begin() + size, order.begin() + size + seeding.field.others});
  return seeding;
}

Seeding seed_consolation(Event& event, DivisionId id, int main) {
  const std::vector<PlayerId> cut = in_the_cut(event[id]);
  std::vector<PlayerId> others = mapped(order_for_cut(event, id), &Standing::player);
  std::erase_if(
      others, [&](PlayerId player) { return !event[player].active || std::ranges::count(cut, player) > 0; });
  if (others.size() < 2) return {.field = {main}};
  for (int i = 0; i < std::ssize(others); ++i) event[others[i]].seed = static_cast<int>(cut.size()) + i + 1;
  if (event[id].plan.pools) separate_pool_mates(event, others);
  Seeding seeding{.field = {main, static_cast<int>(others.size())}};
  seeding.seeds.resize(first_consolation_seed(seeding.field));
  seeding.seeds.insert(seeding.seeds.end(), others.begin(), others.end());
  return seeding;
}

}  // namespace steward::tournament::bracket
