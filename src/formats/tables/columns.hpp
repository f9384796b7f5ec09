// Finds a spreadsheet's columns by matching whole headings.
#pragma once

#include "formats/tables/spreadsheet.hpp"

namespace steward::formats {

struct Column {
  // An `unread` column helps to recognise the header row, but its cells are not read.
  enum class Need { required, optional, unread };

  std::string_view name;
  std::vector<std::string_view>
      other_headings;  // alternatives to `name`, which is tried first, in order of preference
  Need need = Need::required;
  // If none of the headings is there, the first one that this accepts and no other column has taken.
  bool (*accepts)(std::string_view heading) = nullptr;
};

using HasColumn = std::function<bool(std::string_view)>;

struct Layout {
  std::vector<Column> columns;
  // An optional extra check, for when any one of several columns will do. It returns a description of each
  // thing that the header lacks, such as "the score".
  std::function<std::vector<std::string>(const HasColumn&)> lacks;
};

// Returns a key that is equal for headings that differ only in case, spacing and punctuation.
std::string heading_key(std::string_view heading);

// Returns the columns that `typed` selects. It is tried as a whole heading, then as a column letter, and then
// as part of a heading.
std::vector<std::size_t> columns_called(const Grid::Row& header, const std::string& typed);

// The functions below take the columns that the user has chosen, which `file` holds, in place of the usual
// headings.

std::optional<HeadedGrid> find_header(const TableFile& file, const Layout& layout);
// Returns the spreadsheet under a header, which must be complete. Throws an Error if a heading that is read
// appears twice.
Spreadsheet spreadsheet_of(const HeadedGrid& grid, const Layout& layout,
                           const std::vector<ChosenColumn>& chosen = {});
// Calls find_header and then spreadsheet_of. If there is no complete header, throws an Error that names the
// headings that it looked for.
Spreadsheet read_spreadsheet(const TableFile& file, const Layout& layout);

}  // namespace steward::formats
