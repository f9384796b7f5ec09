// Solves a SelectionProblem, which chooses the cards of a Basic deck, by branch and bound.
#pragma once

#include <cstdint>

#include "analysis/revival/selection_problem.hpp"

namespace steward::analysis {

struct Selection {
  std::size_t action = 0;
  std::vector<bool> chosen;  // whether each candidate is in the deck
  bool proved = true;        // whether its total haul was proved to be the best possible
};

// Returns the best selection found within `budget`, which counts the plays that are evaluated. The problem
// must have an Action that leaves room for a Character.
Selection best_selection(const SelectionProblem& problem, std::int64_t budget);

}  // namespace steward::analysis
