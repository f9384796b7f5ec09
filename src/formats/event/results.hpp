// Results and pairings in a spreadsheet, for `event import`, `report --file` and `pair --file`.
#pragma once

#include <vector>

#include "formats/event/export_columns.hpp"
#include "formats/tables/table_file.hpp"
#include "tournament/event/match_row.hpp"

namespace steward::formats {

// Reads the rows of a spreadsheet. Rise of Revival has a row for each match, and the other games have a row
// for each seat.
MatchRows read_match_rows(const TableFile& file, RowsOf purpose, events::EventGame game,
                          const HouseRules& rules = {});

// Returns the game that a file of past results is about: the one that it names, else Rise of Revival. Throws
// an Error if it has a row for each seat and names no game.
events::EventGame game_in(const TableFile& file);

Error too_many_results();

// Parses a score, "draw" or "both absent". If a spreadsheet has turned a score into a date, the Error says
// so.
tournament::MatchResult parse_result(std::string_view text);

}  // namespace steward::formats
