#pragma once

#include <string>
#include <vector>

namespace steward::views {

// Returns `lead` followed by the items, separated by commas and wrapped to the page. Lines break only between
// items, so that a label such as "B 1/3" stays whole.
std::string wrapped_list(std::string lead, const std::vector<std::string>& items);

}  // namespace steward::views
