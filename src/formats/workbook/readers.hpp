// What the readers of .xlsx and .ods share.
#pragma once

#include <cstdint>

#include "formats/grid.hpp"
#include "formats/workbook/package.hpp"

namespace steward::formats {

// Collects the cells. A few bytes of XML can repeat a row or a long text a million times, so what they come
// to is held to the limit as well.
class Worksheets {
 public:
  explicit Worksheets(std::string file) : file_(std::move(file)) {}

  void start(std::string_view name);
  // Rows count from 1, and columns from 0.
  void put(std::int64_t column, const std::string& text, std::int64_t copies = 1);
  void end_row(std::int64_t number, std::int64_t copies = 1);
  // Counts text that is not in a cell yet.
  void charge(std::size_t bytes, std::int64_t copies = 1);

  std::vector<Grid> finish() &&;

 private:
  std::string file_;
  std::vector<Grid> grids_;
  Cells row_;
  std::size_t charged_ = 0;
};

// As a spreadsheet shows it: to 15 digits, and "2895" for 2895.0.
std::string number_text(double number);
// Throws an Error unless the whole text is one.
double number_in(std::string_view text);

void read_xlsx(Package& package, Worksheets& worksheets);
void read_ods(Package& package, Worksheets& worksheets);

}  // namespace steward::formats
