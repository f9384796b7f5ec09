#pragma once

#include <cstddef>

namespace steward::analysis {

struct Interval {
  double low = 0;
  double high = 1;
};

// Returns Wilson's 95% confidence interval for a proportion. Unlike the normal approximation, it stays
// accurate near 0 and 1.
Interval wilson_interval(std::size_t successes, std::size_t trials);

}  // namespace steward::analysis
