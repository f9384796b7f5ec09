// The stages that are brackets.
#pragma once

#include <optional>

#include "tournament/stages/bracket/bracket.hpp"
#include "tournament/stages/bracket/forecast.hpp"

namespace steward::tournament::bracket {

const Stage& knockout_stage();
const Stage& double_elimination_stage();

// What a picture of a bracket needs.
struct Outline {
  Bracket bracket;
  Forecast longest;
};

// Empty until the division's bracket has begun.
std::optional<Outline> outline_of(const Event& event, DivisionId division);

// "final", "semi-finals", "round of 16".
std::string tree_round_name(int rounds_to_final);

}  // namespace steward::tournament::bracket
