// Which columns of a sign-up sheet to read: those that the user chose, and else those that the headings point
// to.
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
  std::string heading;  // whole, or a column's letter, or a part; empty to leave the field unread
};

// Each is FIELD=HEADING. Only `name` may come twice.
std::vector<ColumnChoice> parse_column_choices(const std::vector<std::string>& texts);

// Complete if it has a column of names.
std::optional<HeadedGrid> find_roster_header(const TableFile& file, const std::vector<ColumnChoice>& choices);

enum class WithAges { no, yes };

struct RosterColumns {
  std::vector<Spreadsheet::Pick> picks;  // "name", "first name", "last name", and the other fields
  bool division_is_optional = false;
};

// Never guesses: if it is unsure, it throws one Error that lists the headings, and the option that settles
// it.
RosterColumns choose_columns(const HeadedGrid& grid, const std::vector<ColumnChoice>& choices, WithAges ages);

// That Error, for a sheet that has no column of names.
Error no_name_column(const HeadedGrid& grid);

}  // namespace steward::formats
