#include "analysis/timeline/odds.hpp"

#include <algorithm>

namespace steward::analysis {

Interval TimelineOdds::winnable() const {
  return {wilson_interval(solved, deals()).low, wilson_interval(solved + unknown, deals()).high};
}

TimelineOdds timeline_odds(const timeline::Variant& variant, Seed seed, std::size_t deals,
                           const SearchBudget& budget, const Workers& workers) {
  std::vector<Solvability> verdicts(deals);
  for_each_index(deals, workers, [&](std::size_t deal) {
    verdicts[deal] = solve(timeline::Game(variant, derive(seed, deal)), budget).verdict;
  });
  const auto count = [&](Solvability verdict) {
    return static_cast<std::size_t>(std::ranges::count(verdicts, verdict));
  };
  return {count(Solvability::solved), count(Solvability::unsolvable), count(Solvability::unknown)};
}

std::optional<Seed> find_winnable(const timeline::Variant& variant, Seed first, int tries) {
  // Trying another deal is cheaper than a long search of this one.
  constexpr SearchBudget quick_budget{.nodes = 20'000};
  for (int i = 0; i < tries; ++i) {
    const Seed seed{number(first) + static_cast<std::uint64_t>(i)};
    if (solve(timeline::Game(variant, seed), quick_budget).verdict == Solvability::solved) return seed;
  }
  return std::nullopt;
}

}  // namespace steward::analysis
