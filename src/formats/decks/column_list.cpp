// Reads a deck list from a spreadsheet that has one column for each type of card.
#include <algorithm>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"
#include "formats/tables/spreadsheet.hpp"

namespace steward::formats {
namespace {

revival::CardTypes types_heading(std::string_view cell) {
  return read_heading(without_decoration(without_quotes(trim(cell)))).kind.types;
}

// Returns whether the row is the header of such a sheet, which must name both Locations and Resources. Any
// few types are not enough, because "Partners, Champions, Legends" is a heading in a typed list.
bool is_header(const Cells& cells) {
  revival::CardTypes all;
  for (const std::string_view cell : cells) all = all | types_heading(cell);
  return all.has(revival::CardType::location) && all.has(revival::CardType::resource);
}

void read_above_columns(const Grid& grid, const Grid::Row& row, ListBuilder& list) {
  const std::string text = tidy(row.typed());
  const int line = row.line();
  list.move_to(grid.at(row));
  const auto gap = std::min(text.find_first_of(": "), text.size());
  if (list.add_setting(text.substr(0, gap), without_decoration(std::string_view(text).substr(gap)), line))
    return;
  if (!list.known_reading(text)) return note_title(grid, row, list.found());
  read_typed_line(text, line, list);
}

}  // namespace

std::optional<HeadedGrid> find_column_header(const TableFile& file) {
  return file.find_header(
      [](const Grid::Row& row) { return Fit{row.width() > 1 && is_header(row.cells()) ? 1 : 0}; });
}

void read_column_list(const HeadedGrid& grid, ListBuilder& list) {
  const std::span rows(grid.grid->rows);
  for (const Grid::Row& row : rows.first(grid.header)) read_above_columns(*grid.grid, row, list);

  std::vector<std::vector<const Grid::Row*>> columns;
  for (const Grid::Row& row : rows.subspan(grid.header)) {
    columns.resize(std::max(columns.size(), row.width()));
    for (std::size_t i = 0; i < row.width(); ++i) columns[i].push_back(&row);
  }
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::string_view heading = trim(grid.headings()[i]);
    const Place top = grid.grid->at(grid.headings().line(), i);
    if (!heading.empty() && types_heading(heading).empty()) {
      list.found().note("unused-column", top, "the column " + in_quotes(heading) + " was not read");
      continue;
    }
    list.move_to(top);
    list.end_sideboard();
    list.add_heading({});
    for (const Grid::Row* row : columns[i]) read_typed_line((*row)[i], row->line(), list);
  }
}

}  // namespace steward::formats
