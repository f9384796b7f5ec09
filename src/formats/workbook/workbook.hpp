// Reads .xlsx and .ods workbooks, and writes .xlsx.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "formats/grid.hpp"

namespace steward::formats {

// Returns whether a file starts with the signature of a workbook. This includes kinds that cannot be read,
// such as .xls.
bool is_workbook(std::string_view start);

// Returns every worksheet, in order, with its cells as text: a whole number has no ".0", a date is
// "2027-01-31", and a boolean is "true" or "false". Throws an Error that says why a file cannot be read.
std::vector<Grid> read_workbook(const std::string& name, std::string_view bytes);

// Returns the bytes of the CSV file in a zip archive that holds nothing else, as Google Forms sends its
// answers.
std::optional<std::string> zipped_csv(std::string_view bytes);

struct Worksheet {
  std::string name;  // empty for "Sheet1"
  Table table;
  // For a worksheet that is to be filled in: the words in each column's drop-down list, if it has one.
  std::vector<std::vector<std::string>> choices;
};

// Returns the bytes of an .xlsx file. Each worksheet has a bold header that stays in view. Text is never
// written as a formula.
std::string write_xlsx(const std::vector<Worksheet>& worksheets);

}  // namespace steward::formats
