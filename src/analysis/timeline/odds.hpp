// Runs the solver over many deals.
#pragma once

#include <optional>

#include "analysis/interval.hpp"
#include "analysis/parallel.hpp"
#include "analysis/timeline/solver.hpp"

namespace steward::analysis {

// The search budget for one deal, small enough to survey thousands of deals.
inline constexpr SearchBudget survey_budget{.nodes = 500'000};

struct TimelineOdds {
  std::size_t solved = 0;
  std::size_t unsolvable = 0;
  std::size_t unknown = 0;

  std::size_t deals() const { return solved + unsolvable + unknown; }
  double share(std::size_t count) const { return static_cast<double>(count) / static_cast<double>(deals()); }
  // Returns the 95% confidence interval for the share of winnable deals. Unknown deals count as lost for the
  // lower bound, and as won for the upper.
  Interval winnable() const;
};

// Solves random deals and counts the verdicts. The result is the same for any number of threads.
TimelineOdds timeline_odds(const timeline::Variant& variant, Seed seed, std::size_t deals,
                           const SearchBudget& budget, const Workers& workers);

// Returns the first of `tries` consecutive seeds whose deal is solved quickly. This decides what a seed deals
// with --winnable, so a change to the solver must not change the result.
std::optional<Seed> find_winnable(const timeline::Variant& variant, Seed first, int tries);

}  // namespace steward::analysis
