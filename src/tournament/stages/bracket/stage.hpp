// The stages that are brackets.
#pragma once

#include <optional>

#include "tournament/stages/bracket/bracket.hpp"
#include "tournament/stages/bracket/forecast.hpp"

namespace steward::tournament::bracket {

const Stage& knockout_stage();
const Stage& double_elimination_stage();

// The data needed to draw a bracket.
struct Outline {
  Bracket bracket;
  Forecast longest;
};

// Returns the division's outline, or nothing until its bracket has begun.
std::optional<Outline> outline_of(const Event& event, DivisionId division);

// Returns "final", "semi-finals", "quarter-finals", "round of 16", and so on.
std::string tree_round_name(int rounds_to_final);

}  // namespace steward::tournament::bracket
