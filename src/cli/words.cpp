#include "cli/words.hpp"

#include <algorithm>
#include <utility>

namespace steward::cli {
namespace {

constexpr std::string_view blanks = " \t";

bool is_blank(char byte) {
  return blanks.find(byte) != std::string_view::npos;
}

// Returns the position of the matching quote that is followed by a blank, by = or by the end of the line.
// Returns npos if there is none.
std::size_t closing_quote(std::string_view line, std::size_t opening) {
  std::size_t end = line.find(line[opening], opening + 1);
  while (end < line.size() - 1 && !is_blank(line[end + 1]) && line[end + 1] != '=')
    end = line.find(line[opening], end + 1);
  return end;
}

}  // namespace

DeskLine split_line(std::string_view line) {
  DeskLine split;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool was_in_word = std::exchange(split.ends_in_word, !is_blank(line[at]));
    if (!split.ends_in_word) continue;
    if (!was_in_word) {
      split.words.emplace_back();
      split.last_start = at;
    }
    const bool opens = (line[at] == '"' || line[at] == '\'') && (!was_in_word || line[at - 1] == '=');
    if (!opens) {
      split.words.back() += line[at];
      continue;
    }
    const std::size_t end = std::min(closing_quote(line, at), line.size());
    split.words.back() += line.substr(at + 1, end - at - 1);
    split.ends_in_quote = end == line.size();
    at = end;
  }
  return split;
}

std::optional<std::string> desk_word(const std::string& text) {
  for (const std::string& word : {text, '"' + text + '"', '\'' + text + '\''}) {
    if (const DeskLine line = split_line(word); line.words == std::vector{text} && !line.ends_in_quote)
      return word;
  }
  return std::nullopt;
}

}  // namespace steward::cli
