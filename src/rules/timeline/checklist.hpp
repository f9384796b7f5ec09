#pragma once

#include <string>
#include <vector>

#include "rules/core/house_rules.hpp"

namespace steward::timeline {

// How to lay out real cards, step by step. It needs no catalog.
std::vector<std::string> checklist(const HouseRules& rules);

}  // namespace steward::timeline
