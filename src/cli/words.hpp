// A line as the desk splits it into words, in the same way on every system. A quote counts only at the start
// of a word or after =, so O'Brien needs no quoting, and a backslash is an ordinary character, as in a
// Windows path. Curly quotes count as straight ones.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace steward::cli {

struct DeskLine {
  std::vector<std::string> words;
  std::set<std::string> quoted;  // those of the words that had quotes
  std::size_t last_start = 0;    // where the last word begins
  bool ends_in_word = false;     // the line does not end in a blank after its last word
  bool ends_in_quote = false;    // the line ends inside an unclosed quote
};

DeskLine split_line(std::string_view line);

// Returns the text as one desk word, quoted if need be, or nothing if no quoting would work.
std::optional<std::string> desk_word(const std::string& text);

}  // namespace steward::cli
