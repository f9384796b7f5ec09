#pragma once

#include <string>
#include <vector>

namespace steward::views {

// A lead, then items parted by commas, on as many lines as they need. Lines break only between items, so
// that a label such as "B 1/3" stays whole.
std::string flowed(std::string lead, const std::vector<std::string>& items);

}  // namespace steward::views
