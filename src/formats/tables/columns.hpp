// Finding a spreadsheet's columns by whole headings.
#pragma once

#include "formats/tables/spreadsheet.hpp"

namespace steward::formats {

struct Column {
  // An `unread` column only shows a row to be a header.
  enum class Need { required, optional, unread };

  std::string_view name;
  std::vector<std::string_view>
      other_headings;  // the column's own name outranks these, and they count in order
  Need need = Need::required;
};

using HasColumn = std::function<bool(std::string_view)>;

struct Layout {
  std::vector<Column> columns;
  // What a header lacks besides required columns, where one of several will do: "the score".
  std::function<std::vector<std::string>(const HasColumn&)> lacks;
};

// Equal for headings that differ only in case, spacing and punctuation.
std::string heading_key(std::string_view heading);

std::optional<HeadedGrid> find_header(const TableFile& file, const Layout& layout);
// For a header that is complete. Throws an Error if it has a heading twice.
Spreadsheet spreadsheet_of(const HeadedGrid& grid, const Layout& layout);
// Both steps. Throws an Error that names the headings it looked for.
Spreadsheet read_spreadsheet(const TableFile& file, const Layout& layout);

}  // namespace steward::formats
