// Code shared by the readers of both spreadsheet layouts: one row for each match, and one row for each seat.
#pragma once

#include <optional>
#include <vector>

#include "formats/tables/spreadsheet.hpp"
#include "tournament/event/match_row.hpp"

namespace steward::formats {

// What a spreadsheet is read for, which decides the columns that it must have.
enum class RowsOf { past_event, results, pairings };

struct MatchRows {
  std::vector<tournament::MatchRow> rows;  // at least one, for a past event
  Diagnostics notes;
  HouseRules rules;  // The caller's rules, which override any that a past event's export states.
};

// Returns whether steward exported the sheet, which is recognised by the column `stage`. In any other file,
// the headings that an export uses may mean something else.
bool is_export(const Spreadsheet& sheet);

// Returns whether the row only names an entered player, and holds no match.
bool is_entry(const Spreadsheet& sheet, const SpreadsheetRow& row);

bool is_of_a_log(const Spreadsheet& sheet, const SpreadsheetRow& row);

// Returns the date in a row of an exported log, or nothing for any other row.
std::optional<Date> day_of_game(const Spreadsheet& sheet, const SpreadsheetRow& row);

// Returns the house rules that an export states. Only a past event takes its rules from the file.
HouseRules rules_in(const Spreadsheet& sheet, RowsOf purpose);

}  // namespace steward::formats
