// Reads a typed deck list as a whole. This file handles lines whose meaning depends on their position or on
// the lines around them.
#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"

namespace steward::formats {
namespace {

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

// Somebody who fills in a form may put their name on the line below "Name:".
void join_name_to_label(std::vector<std::string>& lines, const ListBuilder& list) {
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    if (!lines[i - 1].ends_with(':') || !is_one_of(plain_key(lines[i - 1]), "name", "player", "playername") ||
        line.find_first_of("0123456789:#") != std::string::npos || list.known_reading(line) ||
        !read_heading(without_decoration(line)).kind.empty() || revival::format_names.find(line))
      continue;
    lines[i] = "Name: " + line;
  }
}

}  // namespace

void read_typed_list(const Grid& grid, ListBuilder& list) {
  auto lines = mapped(grid.rows, [](const Grid::Row& row) { return std::string(trim(row.typed())); });
  refuse_negative_count(grid, lines, list);
  join_name_to_label(lines, list);
  std::vector<LineKind> kinds;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    list.move_to(grid.at(grid.rows[i]));
    const bool is_for_excel = i == 0 && lines[i].starts_with("sep=");
    kinds.push_back(is_for_excel ? LineKind::neither : read_typed_line(lines[i], grid.rows[i].line(), list));
  }
  // A name belongs with a card on either side of it, and with a heading above it.
  const auto belongs_with = [&](std::size_t i, std::size_t other) {
    return other < lines.size() && std::abs(grid.rows[other].line() - grid.rows[i].line()) == 1 &&
           kinds[other] != LineKind::neither && (kinds[other] != LineKind::heading || other < i);
  };
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (kinds[i] != LineKind::bare_name) continue;
    using enum ListBuilder::Spacing;
    list.doubt(grid.rows[i].line(),
               belongs_with(i, i - 1) || belongs_with(i, i + 1) ? among_cards : set_apart);
  }
}

}  // namespace steward::formats
