#include "cli/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace steward::cli {
namespace {

constexpr std::string_view blanks = " \t";

bool is_blank(char byte) {
  return blanks.find(byte) != std::string_view::npos;
}

// Returns the position of the matching quote that is followed by a blank, by = or by the end of the line.
// Returns npos if there is none.
using Quotes = std::array<std::string_view, 4>;
constexpr std::array<Quotes, 2> kinds_of_quote{{{"\"", "“", "”", "„"}, {"'", "‘", "’", "‚"}}};

// Returns the length of the quote that the text starts with, or 0 if it starts with none of these.
std::size_t quote_at_start(std::string_view text, const Quotes& quotes) {
  const auto* found =
      std::ranges::find_if(quotes, [&](std::string_view quote) { return text.starts_with(quote); });
  return found == quotes.end() ? 0 : found->size();
}

// Returns the position of the first such quote that is followed by a blank, =, a comma or the end of the
// line. Returns the line's size if there is none.
std::size_t closing_quote(std::string_view line, std::size_t from, const Quotes& quotes) {
  for (; from < line.size(); ++from) {
    const std::size_t after = from + quote_at_start(line.substr(from), quotes);
    if (after > from &&
        (after == line.size() || is_blank(line[after]) || line[after] == '=' || line[after] == ','))
      break;
  }
  return from;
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
    const auto* quotes = std::ranges::find_if(
        kinds_of_quote, [&](const Quotes& kind) { return quote_at_start(line.substr(at), kind) > 0; });
    if (quotes == kinds_of_quote.end() || (was_in_word && line[at - 1] != '=')) {
      split.words.back() += line[at];
      continue;
    }
    const std::size_t start = at + quote_at_start(line.substr(at), *quotes);
    const std::size_t end = closing_quote(line, start, *quotes);
    split.quoted.insert(split.words.back() += line.substr(start, end - start));
    split.ends_in_quote = end == line.size();
    at = end + quote_at_start(line.substr(end), *quotes) - 1;
    // A comma after a quoted name only parts it from the next.
    if (line.substr(at + 1).starts_with(',')) {
      ++at;
      split.ends_in_word = false;
    }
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
