// The cells of any table that is read, whether it came as CSV, .xlsx or .ods.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/diagnostic.hpp"

namespace steward::formats {

using Cells = std::vector<std::string>;

// The text of a cell whose formula was saved without its value.
inline constexpr std::string_view uncalculated = "#UNCALCULATED!";

struct Grid {
  // A row's cells are packed into one string, as a file can have millions of cells.
  class Row {
   public:
    Row(int number, const Cells& cells);

    int line() const { return line_; }  // the line on which it starts, or its row number in a worksheet
    std::size_t width() const { return ends_.size(); }
    // Returns a cell's text, which is empty for a column beyond the row's end.
    std::string_view operator[](std::size_t column) const;
    Cells cells() const;
    bool repeats(const Row& other) const { return ends_ == other.ends_ && text_ == other.text_; }

    std::size_t first_filled() const;
    std::ptrdiff_t count_filled() const;
    // Returns the non-empty cells as one line of text, with tabs between them.
    std::string typed() const;

   private:
    int line_;
    std::string text_;
    std::vector<std::uint32_t> ends_;
  };

  std::string file;
  std::string worksheet;  // empty for a text file
  std::vector<Row> rows;  // only those that hold any text

  // How a worksheet looks, which matters in a list that is kept by hand.
  struct Merge {
    int first_line = 0;
    int last_line = 0;
    std::size_t column = 0;
  };
  bool is_hidden = false;
  std::set<int> hidden_lines;
  std::set<std::pair<int, std::size_t>> struck_cells;  // by line and column
  std::vector<Merge> merges;                           // only those that span several rows

  Place at(int line, std::size_t column = 0) const;
  Place at(const Row& row) const { return at(row.line(), row.first_filled()); }
  // Appends a row. Throws an Error if that would exceed limits::table_rows.
  void add(Row row);
};

}  // namespace steward::formats
