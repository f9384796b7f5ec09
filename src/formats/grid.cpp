#include "formats/grid.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

bool is_filled(std::string_view cell) {
  return !trim(cell).empty();
}

}  // namespace

Grid::Row::Row(int number, const Cells& cells) : line_(number) {
  ends_.reserve(cells.size());
  for (const std::string& cell : cells)
    ends_.push_back(static_cast<std::uint32_t>(text_.append(cell).size()));
  text_.shrink_to_fit();
}

std::string_view Grid::Row::operator[](std::size_t column) const {
  if (column >= width()) return "";
  return std::string_view(text_).substr(0, ends_[column]).substr(column == 0 ? 0 : ends_[column - 1]);
}

Cells Grid::Row::cells() const {
  Cells all(width());
  for (std::size_t column = 0; column < width(); ++column) all[column] = (*this)[column];
  return all;
}

std::size_t Grid::Row::first_filled() const {
  std::size_t column = 0;
  while (column < width() && !is_filled((*this)[column])) ++column;
  return column;
}

std::ptrdiff_t Grid::Row::count_filled() const {
  return std::ranges::count_if(cells(), is_filled);
}

std::string Grid::Row::typed() const {
  std::string text;
  for (const std::string& cell : cells()) {
    if (is_filled(cell)) text.append(text.empty() ? "" : "\t").append(cell);
  }
  std::ranges::replace_if(
      text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return text;
}

void Grid::add(Row row) {
  if (rows.size() == limits::table_rows) {
    throw bad_input("limit", fmt::format("there are more rows than the limit of {}", limits::table_rows),
                    "check that it is the right file")
        .at(at(row));
  }
  rows.push_back(std::move(row));
}

Place Grid::at(int line, std::size_t column) const {
  return {file, line, worksheet, worksheet.empty() ? 0 : static_cast<int>(column)};
}

}  // namespace steward::formats
