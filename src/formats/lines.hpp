#pragma once

#include <algorithm>
#include <string_view>

namespace steward::formats {

// Calls `visit` with each line and its number, from 1. No list of the lines is built, because that could take
// sixteen times the file's size.
template <class Visit>
void for_each_line(std::string_view text, const Visit& visit) {
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    visit(line, number);
  }
}

}  // namespace steward::formats
