// Decides which columns of a sign-up sheet to read: the ones that the user chose, and otherwise the ones that
// the headings suggest.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "formats/tables/spreadsheet.hpp"

namespace steward::formats {

enum class RosterField { name, group, division, age, table, seed, deck };
inline constexpr auto roster_fields =
    keywords<RosterField>("name", "group", "division", "age", "table", "seed", "deck");

struct ColumnChoice {
  RosterField field = RosterField::name;
  std::string heading;  // as in ChosenColumn
};

// Checks the fields of these choices. Only `name` may be given twice, for a first and a last name.
std::vector<ColumnChoice> roster_choices(const std::vector<ChosenColumn>& chosen);

// Returns the row that fits best as the header. It counts as complete if it has a column of names.
std::optional<HeadedGrid> find_roster_header(const TableFile& file, const std::vector<ColumnChoice>& choices);

enum class WithAges { no, yes };

struct RosterColumns {
  std::vector<Spreadsheet::Pick> picks;  // "name", "first name", "last name", and the other fields
  bool division_is_optional = false;
};

// Returns the column to read for each field, once for each child that a row has room for. If a column is
// ambiguous it does not guess, but throws an Error that lists the headings and the option that chooses one.
std::vector<RosterColumns> choose_columns(const HeadedGrid& grid, const std::vector<ColumnChoice>& choices,
                                          WithAges ages);

// Returns the Error for a sheet that has no clear column of names, in the same form as choose_columns throws.
Error no_name_column(const HeadedGrid& grid);

}  // namespace steward::formats
