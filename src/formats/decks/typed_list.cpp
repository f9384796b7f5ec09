// Reads a typed deck list as a whole. This file handles lines whose meaning depends on their position or on
// the lines around them.
#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"

namespace steward::formats {
namespace {

// Returns whether the line looks like a title, such as "Sam's deck" or "Deck list for Saturday".
bool reads_as_title(std::string_view line, const ListBuilder& list) {
  if (is_comment(line) || is_digit(line, 0) || line.find(':') != std::string_view::npos ||
      list.known_reading(without_item_mark(line)))
    return false;
  static constexpr std::array<std::string_view, 3> words{"deck", "decklist", "list"};
  return std::ranges::any_of(split(line, ' '), [](std::string_view word) {
    return find_word(words, word.substr(0, word.find_last_not_of(",;!.*\t") + 1)).has_value();
  });
}

// Throws an Error for a line that starts with a negative count, such as "-2". If more than two lines start
// with a dash, the dashes are taken for bullets instead.
void refuse_negative_count(const Grid& grid, const std::vector<std::string>& lines, ListBuilder& list) {
  const auto dashed = [](std::string_view line) { return line.starts_with('-'); };
  const auto first =
      std::ranges::find_if(lines, [&](std::string_view line) { return dashed(line) && is_digit(line, 1); });
  if (first == lines.end() || list.catalog().find(*first) || std::ranges::count_if(lines, dashed) > 2) return;
  const Grid::Row& row = grid.rows[first - lines.begin()];
  list.move_to(grid.at(row));
  list.parse_count(first->substr(0, first->find_first_of(" \t")), row.line());
}

// Returns whether the line is a divider, a heading or a labelled line, and so sets the line above it apart.
bool starts_new_block(std::string_view line) {
  line = without_decoration(line);
  return line.find_first_not_of(",;") == std::string_view::npos || line.find(':') != std::string_view::npos ||
         !read_heading(line).types.empty();
}

}  // namespace

void read_typed_list(const Grid& grid, ListBuilder& list) {
  const auto lines = mapped(grid.rows, [](const Grid::Row& row) { return std::string(trim(row.typed())); });
  refuse_negative_count(grid, lines, list);
  bool first = true;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    const int number = grid.rows[i].line();
    list.move_to(grid.at(grid.rows[i]));
    if (first && (line.starts_with("sep=") || reads_as_title(line, list))) {
      list.found().note("title", list.at(number), in_quotes(line) + " is taken as a title, not as a card");
      continue;
    }
    read_typed_line(line, number, list);
    if (!std::exchange(first, first && is_comment(line)) || i + 1 == lines.size()) continue;
    if (grid.rows[i + 1].line() > number + 1 || starts_new_block(lines[i + 1])) list.mark_possible_title();
  }
}

}  // namespace steward::formats
