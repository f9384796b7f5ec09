// How the desk splits a line, which is the same on every system. A quote counts only at the start of a word
// or after =, so O'Brien needs none, and a backslash is plain, as in a Windows path.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steward::cli {

struct DeskLine {
  std::vector<std::string> words;
  std::size_t last_start = 0;  // where the last word begins
  bool ends_in_word = false;   // and not in a blank after it
  bool ends_in_quote = false;  // that was never closed
};

DeskLine split_line(std::string_view line);

// The text as one word, quoted if need be. Empty if no quoting would do.
std::optional<std::string> desk_word(const std::string& text);

}  // namespace steward::cli
