// Rows of cells to text and back. Reading what write_csv wrote gives the same cells.
#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "formats/text_file.hpp"

namespace steward::formats {

struct CsvRow {
  int line = 0;  // where it starts
  std::vector<std::string> cells;
};

// Rows with no text are left out. Throws an Error for a quote that is never closed.
std::vector<CsvRow> parse_csv(const TextFile& file, char separator);

// A cell that a spreadsheet would run as a formula gets an apostrophe in front, which parse_csv removes.
std::string write_csv(const Table& table);

}  // namespace steward::formats
