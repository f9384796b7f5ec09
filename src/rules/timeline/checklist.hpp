#pragma once

#include <string>
#include <vector>

#include "rules/core/house_rules.hpp"

namespace steward::timeline {

// Returns step-by-step instructions for laying out real cards. It needs no catalog.
std::vector<std::string> checklist(const HouseRules& rules);

}  // namespace steward::timeline
