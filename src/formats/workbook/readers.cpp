#include "formats/workbook/readers.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

// The largest worksheet dimensions that any spreadsheet program offers.
constexpr std::int64_t most_columns = 18'278;
constexpr std::int64_t most_rows = 16'777'216;

}  // namespace

void Worksheets::start(std::string_view name, Visibility visibility) {
  charge(sizeof(Grid) + file_.size() + name.size());
  grids_.push_back({file_, name.empty() ? fmt::format("Sheet{}", grids_.size() + 1) : std::string(name)});
  grids_.back().is_hidden = visibility == Visibility::hidden;
  row_.clear();
}

void Worksheets::put(std::int64_t column, const std::string& text, std::int64_t copies) {
  if (trim(text).empty()) return;
  if (column < 0 || column + copies > most_columns)
    throw damaged_workbook("a cell lies outside its worksheet");
  const std::int64_t added = std::max<std::int64_t>(column + copies - std::ssize(row_), 0);
  charge(sizeof(std::string), added);
  charge(text.size(), copies);
  row_.resize(row_.size() + added);
  std::fill_n(row_.begin() + column, copies, text);
}

void Worksheets::strike(std::int64_t column) {
  if (column >= 0 && column < std::ssize(row_) && !row_[column].empty()) struck_.push_back(column);
}

void Worksheets::merge_down(std::int64_t first_row, std::int64_t last_row, std::int64_t column) {
  if (first_row < 1 || last_row <= first_row || last_row > most_rows || column < 0) return;
  charge(sizeof(Grid::Merge));
  grids_.back().merges.push_back(
      {static_cast<int>(first_row), static_cast<int>(last_row), static_cast<std::size_t>(column)});
}

void Worksheets::end_row(std::int64_t number, Visibility visibility, std::int64_t copies) {
  const std::vector<std::size_t> struck = std::exchange(struck_, {});
  if (row_.empty()) return;
  if (number < 1 || number + copies - 1 > most_rows)
    throw damaged_workbook("a row lies outside its worksheet");
  std::size_t bytes = sizeof(Grid::Row);
  for (const std::string& cell : row_) bytes += sizeof(std::string) + cell.size();
  charge(bytes, copies - 1);
  Grid& grid = grids_.back();
  for (auto line = static_cast<int>(number); line < number + copies; ++line) {
    grid.rows.push_back({line, row_});
    if (visibility == Visibility::hidden) grid.hidden_lines.insert(line);
    for (const std::size_t column : struck) grid.struck_cells.emplace(line, column);
  }
  row_.clear();
}

void Worksheets::charge(std::size_t bytes, std::int64_t copies) {
  if (copies > 0 && bytes > (limits::unpacked_bytes - charged_) / copies) throw oversized_workbook();
  charged_ += bytes * copies;
}

std::vector<Grid> Worksheets::finish() && {
  for (Grid& grid : grids_) std::ranges::stable_sort(grid.rows, {}, &Grid::Row::line);
  return std::move(grids_);
}

std::string number_text(double number) {
  return fmt::format("{:.15g}", number);
}

double number_in(std::string_view text) {
  const std::string whole(trim(text));
  char* end = nullptr;
  const double number = std::strtod(whole.c_str(), &end);
  if (whole.empty() || *end != '\0' || !std::isfinite(number))
    throw damaged_workbook("a number cannot be read");
  return number;
}

}  // namespace steward::formats
