// Reads and writes CSV. Reading what write_csv wrote gives the same cells.
#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "formats/grid.hpp"
#include "formats/text_file.hpp"

namespace steward::formats {

// Throws an Error for a quote that is never closed.
Grid parse_csv(const TextFile& file, char separator);

// One way to split text into cells.
struct Split {
  char separator = ',';
  Grid grid;
};

// Parses the first `most_rows` rows of `text` once for each separator that occurs in it, and always for the
// comma. The separator that is least likely to be part of a cell comes first. A row whose quote is never
// closed is left out.
std::vector<Split> splits_of(std::string_view text, std::size_t most_rows);

// A cell that a spreadsheet would run as a formula gets an apostrophe in front, which parse_csv removes.
std::string write_csv(const Table& table);

}  // namespace steward::formats
