// Reads a grid by its column headings. The grid may have a title above the header, and headings in any case,
// order or usual wording. Deck lists, catalogs, rosters and results are all read through here.
#pragma once

#include <ranges>
#include <span>

#include "formats/tables/table_file.hpp"

namespace steward::formats {

struct SpreadsheetRow {
  Place place;  // the row's cell in the first requested column that the file has
  Cells cells;  // trimmed; one for each column asked for, empty where the file has none
  const Grid::Row* whole = nullptr;
};

class Spreadsheet {
 public:
  // A column that was asked for, and its position if the grid has it.
  struct Pick {
    std::string_view name;
    std::optional<std::size_t> position;
  };

  Spreadsheet(HeadedGrid source, std::vector<Pick> picks);

  const Grid& grid() const { return *source_.grid; }
  // Returns a lazy view of the rows below the header. Each SpreadsheetRow is built on access, because it
  // takes many times the memory of the grid's row.
  auto rows() const {
    return std::views::transform(rows_, [this](const Grid::Row* row) { return read(*row); });
  }
  SpreadsheetRow read(const Grid::Row& row) const;
  std::span<const Grid::Row> titles() const { return std::span(grid().rows).first(source_.header); }

  bool has(std::string_view column) const { return picks_[index_of(column)].position.has_value(); }
  const std::string& text(const SpreadsheetRow& row, std::string_view column) const;
  Place place(const SpreadsheetRow& row, std::string_view column) const;
  // Returns the cell's number, or nullopt for an empty cell. Throws an Error for anything but a whole number
  // from `least` to `most`.
  std::optional<int> number(const SpreadsheetRow& row, std::string_view column, int least, int most) const;

  // Returns a note that lists the non-empty columns that were not read, if there are any.
  Diagnostics unread_columns() const;
  bool is_unread(std::size_t position) const;
  const Grid::Row& headings() const { return source_.headings(); }
  // Returns notes on everything that was skipped: other worksheets, titles and unread columns. Callers must
  // always show them.
  Diagnostics notes(const TableFile& file) const;

 private:
  std::size_t index_of(std::string_view column) const;
  void add(const Grid::Row& row);

  HeadedGrid source_;
  std::vector<Pick> picks_;
  std::vector<const Grid::Row*> rows_;
  std::vector<bool> is_filled_;  // for each column of the grid
};

// Adds a note that a row was skipped as a title, because it is above the header.
void note_title(const Grid& grid, const Grid::Row& title, Diagnostics& notes);

// Parses a whole number such as "2". It also accepts "2.0" and "2,00", as spreadsheets write them.
std::optional<int> parse_whole_number(std::string_view cell);

}  // namespace steward::formats
