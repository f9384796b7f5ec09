#pragma once

#include <string>

#include "base/error.hpp"
#include "rules/revival/foul.hpp"

namespace steward::revival {

// Returns a move in words, such as "Scout", "Scout with Compass" or "Any Water as Well".
std::string describe(const Terms& terms, Move move);

// Returns the Error for an illegal play in the match's current state. It gives the rule, and what could have
// been played instead.
Error explain(const Match& match, const IllegalPlay& play, const BySeat<std::string>& players);

}  // namespace steward::revival
