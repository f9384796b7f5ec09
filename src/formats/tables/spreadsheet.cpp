#include "formats/tables/spreadsheet.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/contacts.hpp"

namespace steward::formats {
namespace {

// Trims Unicode spaces as well as ASCII ones, because spreadsheets also pad cells with no-break spaces.
std::string trim_cell(std::string_view cell) {
  if (unicode::is_ascii(cell)) return std::string(trim(cell));
  std::u32string characters = unicode::decode(cell);
  while (!characters.empty() && unicode::is_space(characters.back())) characters.pop_back();
  characters.erase(characters.begin(), std::ranges::find_if_not(characters, unicode::is_space));
  return unicode::encode(characters);
}

void refuse_failed_formula(const std::string& cell) {
  static constexpr std::array<std::string_view, 9> failures{
      "#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"};
  if (cell == uncalculated) {
    throw bad_input("bad-value", "this cell has a formula that was never calculated",
                    "open the workbook in a spreadsheet program, and save it");
  }
  if (std::ranges::count(failures, cell) > 0)
    throw bad_input("bad-value", "this cell's formula fails with " + cell, "correct it, or type the value");
}

}  // namespace

Spreadsheet::Spreadsheet(HeadedGrid source, std::vector<Pick> picks)
    : source_(std::move(source)), picks_(std::move(picks)) {
  for (const Grid::Row& row : std::span(grid().rows).subspan(source_.header + 1)) {
    if (!row.repeats(source_.headings())) add(row);  // a long printout repeats its header
  }
}

void Spreadsheet::add(const Grid::Row& row) {
  is_filled_.resize(std::max(is_filled_.size(), row.width()));
  for (std::size_t i = 0; i < row.width(); ++i) {
    if (trim_cell(row[i]).empty()) continue;
    is_filled_[i] = true;
    // In a text file, a cell beyond the header means that a stray separator has shifted the row's cells.
    if (i < source_.headings().width() || !grid().worksheet.empty()) continue;
    throw bad_input(
        "extra-cells",
        fmt::format("this row has more cells than the header, which has {}", source_.headings().width()),
        "put quotes around a value that holds the separator, or give the column a heading")
        .at(grid().at(row.line()));
  }
  for (const Pick& pick : picks_) {
    if (!pick.position || row[*pick.position].find('#') == std::string_view::npos) continue;
    blaming(grid().at(row.line(), *pick.position),
            [&] { refuse_failed_formula(trim_cell(row[*pick.position])); });
  }
  rows_.push_back(&row);
}

SpreadsheetRow Spreadsheet::read(const Grid::Row& row) const {
  SpreadsheetRow picked{.cells = Cells(picks_.size()), .whole = &row};
  for (std::size_t i = 0; i < picks_.size(); ++i) {
    const auto position = picks_[i].position;
    if (!position) continue;
    picked.cells[i] = trim_cell(row[*position]);
    if (picked.place.line == 0) picked.place = grid().at(row.line(), *position);
  }
  return picked;
}

std::size_t Spreadsheet::index_of(std::string_view column) const {
  return std::ranges::find(picks_, column, &Pick::name) - picks_.begin();
}

const std::string& Spreadsheet::text(const SpreadsheetRow& row, std::string_view column) const {
  return row.cells.at(index_of(column));
}

Place Spreadsheet::place(const SpreadsheetRow& row, std::string_view column) const {
  const auto position = picks_.at(index_of(column)).position;
  return position ? grid().at(row.place.line, *position) : row.place;
}

std::optional<int> Spreadsheet::number(const SpreadsheetRow& row, std::string_view column, int least,
                                       int most) const {
  const std::string& cell = text(row, column);
  if (cell.empty()) return std::nullopt;
  const auto number = parse_whole_number(cell);
  if (number && *number >= least && *number <= most) return number;
  throw bad_input("bad-value",
                  fmt::format("{} is {}", column, has_contact(cell) ? "no number" : in_quotes(cell)),
                  fmt::format("use a whole number from {} to {}", least, most))
      .at(place(row, column));
}

bool Spreadsheet::is_unread(std::size_t position) const {
  return position < is_filled_.size() && is_filled_[position] &&
         std::ranges::count(picks_, position, &Pick::position) == 0;
}

Diagnostics Spreadsheet::unread_columns() const {
  std::vector<std::string> unread;
  std::size_t first = 0;
  for (std::size_t i = 0; i < is_filled_.size(); ++i) {
    if (!is_unread(i)) continue;
    if (unread.empty()) first = i;
    const std::string heading = without_contacts(tidy(source_.headings()[i]));
    unread.push_back(
        fmt::format("{} ({})", column_letters(i), heading.empty() ? "no heading" : in_quotes(heading)));
  }
  Diagnostics notes;
  if (unread.empty()) return notes;
  notes.note("unused-column", grid().at(source_.headings().line(), first),
             unread.size() == 1 ? fmt::format("column {} was not read", unread.front())
                                : fmt::format("columns {} were not read", and_list(unread)));
  return notes;
}

Diagnostics Spreadsheet::notes(const TableFile& file) const {
  Diagnostics all = file.notes_on(grid());
  for (const Grid::Row& title : titles()) note_title(grid(), title, all);
  all.add(unread_columns());
  return all;
}

void note_title(const Grid& grid, const Grid::Row& title, Diagnostics& notes) {
  const std::string start = without_contacts(tidy(title[title.first_filled()]));
  if (start.starts_with("sep=")) return;
  notes.note("title", grid.at(title),
             (start.empty() ? "this line" : in_quotes(start)) +
                 " stands above the header, so it is taken as a title");
}

std::optional<int> parse_whole_number(std::string_view cell) {
  if (!unicode::is_ascii(cell)) {  // the full-width digits of East Asian keyboards
    const std::string folded = unicode::encode(unicode::fold(cell, unicode::Accents::keep));
    return unicode::is_ascii(folded) && 3 * folded.size() == cell.size() ? parse_int(folded) : std::nullopt;
  }
  // Three zeros are not accepted as decimals, because "1.000" is a thousand in much of the world.
  for (const std::string_view zeros : {".0", ".00", ",0", ",00"}) {
    if (cell.ends_with(zeros)) return parse_int(cell.substr(0, cell.size() - zeros.size()));
  }
  return parse_int(cell);
}

}  // namespace steward::formats
