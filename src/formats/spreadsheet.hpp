// A table as a spreadsheet saves it: comma, semicolon or tab; a title above the header; empty rows; headings
// in any case, order or usual wording. Deck lists, catalogs, rosters and results all come in through here.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/csv.hpp"

namespace steward::formats {

struct Column {
  enum class Need { required, optional };

  std::string_view name;
  std::vector<std::string_view> other_headings;
  Need need = Need::required;
};

struct SpreadsheetRow {
  Place place;
  std::vector<std::string> cells;  // trimmed; one for each column asked for, empty where the file has none
};

struct Spreadsheet {
  std::vector<Column> columns;
  std::vector<bool> present;
  std::vector<SpreadsheetRow> rows;
  // What was passed over: title lines, and columns that nobody asked for. Always show these.
  Diagnostics notes;

  bool has(std::string_view column) const;
  const std::string& text(const SpreadsheetRow& row, std::string_view column) const;
  // Empty for an empty cell. Throws an Error for anything but a whole number in range.
  std::optional<int> number(const SpreadsheetRow& row, std::string_view column, int least, int most) const;
};

// Empty if no row near the top has every required heading.
std::optional<Spreadsheet> find_spreadsheet(const TextFile& file, const std::vector<Column>& columns);

// Throws an Error instead, naming the headings that it looked for.
Spreadsheet read_spreadsheet(const TextFile& file, const std::vector<Column>& columns);

// Says that a line was passed over for standing above the header.
void note_title(std::string_view title, const Place& place, Diagnostics& notes);

// "2", and also "2.0" and "2,00", as spreadsheets write it.
std::optional<int> parse_whole_number(std::string_view cell);

}  // namespace steward::formats
