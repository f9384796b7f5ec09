#pragma once

#include <string>
#include <vector>

#include "views/revival/plan.hpp"

namespace steward::views {

// Returns the advice that holds on every Location, a paragraph for each subject. Basic needs none.
std::vector<std::string> tips_for(const DeckPlan& plan);

}  // namespace steward::views
