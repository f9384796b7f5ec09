#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace steward::formats {

// Splits the text at `separator`, except inside double quotes or inside a name that `is_name` accepts, such
// as "Pens, Paper". The pieces are trimmed, and empty ones are left out.
std::vector<std::string_view> split_around_names(std::string_view text, char separator,
                                                 const std::function<bool(std::string_view)>& is_name);

}  // namespace steward::formats
