#include "formats/tables/csv.hpp"

#include <algorithm>
#include <utility>

#include <csv.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/lines.hpp"

namespace steward::formats {
namespace {

// Returns whether a spreadsheet could run the cell as a formula, so that it needs an apostrophe in front.
// This is also true of a formula that already has one, so that such text survives the round trip.
bool needs_guard(std::string_view cell) {
  const auto first = cell.find_first_not_of("' ");
  if (first == std::string_view::npos || (cell.starts_with('-') && parse_int(cell))) return false;
  return std::string_view("=+-@\t\r\n").find(cell[first]) != std::string_view::npos;
}

std::string line_of(const Table::Row& row) {
  return join(mapped(row,
                     [](const Table::Cell& value) {
                       const std::string cell = needs_guard(value.text) ? '\'' + value.text : value.text;
                       const bool quote =
                           cell.find_first_of(",;\t\"\r\n") != std::string::npos || trim(cell) != cell;
                       return quote ? '"' + replace_all(cell, "\"", "\"\"") + '"' : cell;
                     }),
              ",") +
         '\n';
}

class Parser {
 public:
  Parser(char separator, std::string file) : grid_{.file = std::move(file)} {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser() { csv_free(&parser_); }

  void feed(std::string_view line, int number) {
    if (open_row_ == 0 && line.find_first_not_of(' ') == std::string_view::npos) return;
    if (open_row_ == 0) open_row_ = number;
    for (const std::string_view piece : {line, std::string_view("\n")}) {
      if (csv_parse(&parser_, piece.data(), piece.size(), on_cell, on_row, this) != piece.size())
        throw std::bad_alloc();
    }
    if (!std::exchange(has_ended_, false)) return;
    Grid::Row row(std::exchange(open_row_, 0), cells_);
    cells_.clear();
    if (row.first_filled() < row.width()) grid_.add(std::move(row));
  }

  // Returns the line on which the current unfinished row began, or 0 if there is no such row.
  int open_row() const { return open_row_; }
  std::size_t row_count() const { return grid_.rows.size(); }
  Grid take_grid() { return std::move(grid_); }

 private:
  static void on_cell(void* data, std::size_t size, void* self) {
    std::string_view cell(static_cast<const char*>(data), size);
    if (cell.starts_with('\'') && needs_guard(cell)) cell.remove_prefix(1);
    static_cast<Parser*>(self)->cells_.emplace_back(cell);
  }

  static void on_row(int /*terminator*/, void* self) { static_cast<Parser*>(self)->has_ended_ = true; }

  csv_parser parser_{};
  int open_row_ = 0;
  Cells cells_;
  bool has_ended_ = false;
  Grid grid_;
};

}  // namespace

Grid parse_csv(const TextFile& file, char separator) {
  Parser parser(separator, file.name);
  for_each_line(file.text, [&](std::string_view line, int number) { parser.feed(line, number); });
  if (parser.open_row() != 0) {
    throw bad_input("csv", "a quote that opens in this row is never closed",
                    "close it, or save the file again from the spreadsheet")
        .at(file.at(parser.open_row()));
  }
  return parser.take_grid();
}

std::vector<Split> splits_of(std::string_view text, std::size_t most_rows) {
  std::vector<Split> splits;
  for (const char separator : {'\t', ';', '|', ','}) {
    if (separator != ',' && text.find(separator) == std::string_view::npos) continue;
    Parser parser(separator, "");
    for_each_line(text, [&](std::string_view line, int number) {
      if (parser.row_count() < most_rows) parser.feed(line, number);
    });
    splits.push_back({separator, parser.take_grid()});
  }
  return splits;
}

std::string write_csv(const Table& table) {
  std::string text = line_of(table.header());
  for (const Table::Row& row : table.rows()) text += line_of(row);
  return text;
}

}  // namespace steward::formats
