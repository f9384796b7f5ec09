#pragma once

#include <string>

#include "base/error.hpp"
#include "rules/revival/foul.hpp"

namespace steward::revival {

// "Scout", "Scout with Compass", "Any Water as Well".
std::string describe(const Terms& terms, Move move);

// The refusal of a play in the match as it stands: the rule, and what could have been played instead.
Error explain(const Match& match, const IllegalPlay& play, const BySeat<std::string>& players);

}  // namespace steward::revival
