// A list from a spreadsheet that has one column for each type of card.
#include <algorithm>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/csv.hpp"
#include "formats/decks/list_builder.hpp"
#include "formats/spreadsheet.hpp"

namespace steward::formats {
namespace {

revival::CardTypes types_heading(std::string_view cell) {
  return read_heading(without_ornament(without_quotes(trim(cell)))).types;
}

// "Partners, Champions, Legends" heads a typed list, so a header must have more: Locations and Resources.
bool is_header(const std::vector<std::string_view>& cells) {
  revival::CardTypes all;
  for (const std::string_view cell : cells) all = all | types_heading(cell);
  return all.has(revival::CardType::location) && all.has(revival::CardType::resource);
}

void read_above_header(const std::string& text, int line, ListBuilder& list) {
  const auto gap = std::min(text.find_first_of(": "), text.size());
  if (list.add_setting(text.substr(0, gap), without_ornament(std::string_view(text).substr(gap)), line))
    return;
  if (list.known_reading(text)) return read_typed_line(text, line, list);
  note_title(text, list.file().at(line), list.found());
}

void read_columns(const std::vector<CsvRow>& rows, int header_line, ListBuilder& list) {
  struct Cell {
    std::string_view text;
    int line;
  };
  std::vector<std::vector<Cell>> columns;
  for (const CsvRow& row : rows) {
    if (row.line < header_line) {
      read_above_header(tidy(join(row.cells, " ")), row.line, list);
      continue;
    }
    columns.resize(std::max(columns.size(), row.cells.size()));
    for (std::size_t i = 0; i < row.cells.size(); ++i) columns[i].push_back({row.cells[i], row.line});
  }
  for (const std::vector<Cell>& column : columns) {
    const Cell& top = column.front();
    if (top.line == header_line && !trim(top.text).empty() && types_heading(top.text).empty()) {
      list.found().note("unused-column", list.file().at(top.line),
                        "the column " + in_quotes(top.text) + " was not read");
      continue;
    }
    list.add_heading({});
    for (const auto& [text, line] : column) read_typed_line(text, line, list);
  }
}

}  // namespace

bool read_column_list(ListBuilder& list) {
  constexpr int lines_searched = 8;
  std::string_view rest = list.file().text;
  for (int number = 1; number <= lines_searched && !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    for (const char separator : {'\t', ';', ','}) {
      if (line.find(separator) == std::string_view::npos || !is_header(split(line, separator))) continue;
      read_columns(parse_csv(list.file(), separator), number, list);
      return true;
    }
  }
  return false;
}

}  // namespace steward::formats
