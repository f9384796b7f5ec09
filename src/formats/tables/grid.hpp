// The cells of any table that is read, whether it came as CSV, .xlsx or .ods.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace steward::formats {

using Cells = std::vector<std::string>;

// Stands in a cell whose formula was saved without its value.
inline constexpr std::string_view uncalculated = "#UNCALCULATED!";

struct Grid {
  struct Row {
    int line = 0;  // where it starts; in a worksheet, its number
    Cells cells;

    std::size_t first_filled() const;
    std::ptrdiff_t count_filled() const;
    // Empty beyond the row's end.
    std::string_view operator[](std::size_t column) const {
      return column < cells.size() ? std::string_view(cells[column]) : "";
    }
    // The filled cells as a line of text, with tabs between them.
    std::string typed() const;
  };

  std::string file;
  std::string worksheet;  // empty for a text file
  std::vector<Row> rows;  // only those that hold any text

  Place at(int line, std::size_t column = 0) const;
  Place at(const Row& row) const { return at(row.line, row.first_filled()); }
};

}  // namespace steward::formats
