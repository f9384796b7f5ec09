#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace steward::formats {

// Splits at `separator`, except inside double quotes or a run that `is_name` accepts, as "Pens, Paper" may
// be. The pieces are trimmed, and empty ones are left out.
std::vector<std::string_view> split_around_names(std::string_view text, char separator,
                                                 const std::function<bool(std::string_view)>& is_name);

}  // namespace steward::formats
