#pragma once

#include <cstdint>

#include "analysis/revival/selection_problem.hpp"

namespace steward::analysis {

struct Selection {
  std::size_t action = 0;
  std::vector<bool> chosen;  // for each candidate
  bool proved = true;        // to have the best haul over all the Locations
};

// The problem must have an Action that leaves room for a Character. `budget` counts the plays that are
// weighed.
Selection best_selection(const SelectionProblem& problem, std::int64_t budget);

}  // namespace steward::analysis
