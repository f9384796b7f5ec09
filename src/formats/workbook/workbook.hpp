// Workbooks: .xlsx and .ods in, .xlsx out.
#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "formats/grid.hpp"

namespace steward::formats {

// Whether a file starts as workbooks do, those that cannot be read included.
bool is_workbook(std::string_view start);

// Every worksheet, in order. A whole number has no ".0", a date reads "2027-01-31",
// and a truth value "true". Throws an Error that says why a file cannot be read.
std::vector<Grid> read_workbook(const std::string& name, std::string_view bytes);

struct Worksheet {
  std::string name;  // empty for "Sheet1"
  Table table;
  // For a worksheet that is to be filled in: the words that each column offers, if any.
  std::vector<std::vector<std::string>> choices;
};

// Each worksheet has a bold header that stays in view. Text is never a formula.
std::string write_xlsx(const std::vector<Worksheet>& worksheets);

}  // namespace steward::formats
