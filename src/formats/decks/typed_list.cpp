// A typed list as a whole: what a line means because of where it stands, or of the lines around it.
#include <algorithm>
#include <utility>

#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"

namespace steward::formats {
namespace {

constexpr auto npos = std::string_view::npos;

// "Sam's deck", "Deck list for Saturday".
bool reads_as_title(std::string_view line, const ListBuilder& list) {
  if (is_comment(line) || is_digit(line, 0) || line.find(':') != npos ||
      list.known_reading(without_item_mark(line)))
    return false;
  static constexpr std::array<std::string_view, 3> words{"deck", "decklist", "list"};
  return std::ranges::any_of(split(line, ' '), [](std::string_view word) {
    return find_word(words, word.substr(0, word.find_last_not_of(",;!.*\t") + 1)).has_value();
  });
}

// One line that starts with "-2" is a slip; in a list of dashes it is a bullet.
void refuse_negative_count(const std::vector<std::string_view>& lines, const ListBuilder& list) {
  const auto negative = [](std::string_view line) {
    return trim(line).starts_with('-') && is_digit(trim(line), 1);
  };
  const auto first = std::ranges::find_if(lines, negative);
  if (first == lines.end() || list.catalog().find(*first)) return;
  if (std::ranges::count_if(lines, [](std::string_view line) { return trim(line).starts_with('-'); }) > 2)
    return;
  list.parse_count(split(trim(*first), ' ').front(), static_cast<int>(first - lines.begin()) + 1);
}

}  // namespace

void read_typed_list(ListBuilder& list) {
  const std::vector<std::string_view> lines = split(list.file().text, '\n');
  refuse_negative_count(lines, list);
  bool first = true;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = trim(lines[i]);
    const int number = static_cast<int>(i) + 1;
    if (line.find_first_not_of(",;\t ") == npos) continue;
    if (first && (line.starts_with("sep=") || reads_as_title(line, list))) {
      list.found().note("title", list.file().at(number),
                        in_quotes(line) + " is taken as a title, not as a card");
      continue;
    }
    read_typed_line(line, number, list);
    if (!std::exchange(first, first && is_comment(line)) || i + 1 == lines.size()) continue;
    const std::string_view next = without_ornament(lines[i + 1]);
    if (next.find_first_not_of(",;") == npos || next.find(':') != npos || !read_heading(next).types.empty())
      list.doubt_first_card();
  }
}

}  // namespace steward::formats
