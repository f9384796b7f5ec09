// Helpers that the readers of .xlsx and .ods share.
#pragma once

#include <cstdint>

#include "formats/grid.hpp"
#include "formats/workbook/package.hpp"

namespace steward::formats {

// Collects the cells of a workbook into grids. A few bytes of XML can repeat a row or a long text a million
// times, so the expanded size is also checked against limits::unpacked_bytes.
class Worksheets {
 public:
  explicit Worksheets(std::string file) : file_(std::move(file)) {}

  enum class Visibility { shown, hidden };
  void start(std::string_view name, Visibility visibility);
  // Rows count from 1, and columns from 0.
  void put(std::int64_t column, const std::string& text, std::int64_t copies = 1);
  // Marks a cell of the current row as struck through.
  void strike(std::int64_t column);
  void merge_down(std::int64_t first_row, std::int64_t last_row, std::int64_t column);
  void end_row(std::int64_t number, Visibility visibility, std::int64_t copies = 1);
  // Counts memory towards that limit, such as text that is not in a cell yet. Throws an Error past the limit.
  void charge(std::size_t bytes, std::int64_t copies = 1);

  std::vector<Grid> finish() &&;

 private:
  std::string file_;
  std::vector<Grid> grids_;
  Cells row_;
  std::vector<std::size_t> struck_;
  std::size_t charged_ = 0;
};

// Formats a number as a spreadsheet shows it: to 15 significant digits, and "2895" for 2895.0.
std::string number_text(double number);
// Parses a number. Throws an Error unless the whole text is a finite number.
double number_in(std::string_view text);

void read_xlsx(Package& package, Worksheets& worksheets);
void read_ods(Package& package, Worksheets& worksheets);

}  // namespace steward::formats
