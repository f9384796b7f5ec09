#include "formats/tables/grid.hpp"

#include <algorithm>

#include "base/prose.hpp"

namespace steward::formats {
namespace {

bool is_filled(const std::string& cell) {
  return !trim(cell).empty();
}

}  // namespace

std::size_t Grid::Row::first_filled() const {
  return std::ranges::find_if(cells, is_filled) - cells.begin();
}

std::ptrdiff_t Grid::Row::count_filled() const {
  return std::ranges::count_if(cells, is_filled);
}

std::string Grid::Row::typed() const {
  std::string text;
  for (const std::string& cell : cells) {
    if (is_filled(cell)) text.append(text.empty() ? "" : "\t").append(cell);
  }
  std::ranges::replace_if(
      text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return text;
}

Place Grid::at(int line, std::size_t column) const {
  return {file, line, worksheet, worksheet.empty() ? 0 : static_cast<int>(column)};
}

}  // namespace steward::formats
