// What the readers of both layouts share: a row for each match, and a row for each seat.
#pragma once

#include <optional>
#include <vector>

#include "formats/tables/spreadsheet.hpp"
#include "tournament/event/match_row.hpp"

namespace steward::formats {

// Decides which columns must be there.
enum class RowsOf { past_event, results, pairings };

struct MatchRows {
  std::vector<tournament::MatchRow> rows;  // at least one, for a past event
  Diagnostics notes;
  HouseRules rules;  // Those that were given, on top of any that the export of a past event states.
};

// Whether the sheet has the column `stage`. In anyone else's file, an export's other headings may mean
// anything.
bool is_export(const Spreadsheet& sheet);

// Whether the row only names a player.
bool is_entry(const Spreadsheet& sheet, const SpreadsheetRow& row);

bool is_of_a_log(const Spreadsheet& sheet, const SpreadsheetRow& row);

// Returns the date in a row of a log.
std::optional<Date> day_of_game(const Spreadsheet& sheet, const SpreadsheetRow& row);

// Returns the house rules that an export states. Only a past event takes its rules from the file.
HouseRules rules_in(const Spreadsheet& sheet, RowsOf purpose);

}  // namespace steward::formats
