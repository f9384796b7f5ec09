#pragma once

#include <cstddef>

namespace steward::analysis {

struct Interval {
  double low = 0;
  double high = 1;
};

// Wilson's 95% interval for a share. Unlike the normal approximation, it holds near 0 and 1.
Interval wilson_interval(std::size_t successes, std::size_t trials);

}  // namespace steward::analysis
