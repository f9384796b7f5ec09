// Seatings and results of the games that are played at tables: a spreadsheet with a row for each seat.
#pragma once

#include "formats/event/export_columns.hpp"
#include "formats/tables/table_file.hpp"

namespace steward::formats {

// Returns one MatchRow for each table.
MatchRows read_seat_rows(const TableFile& file, RowsOf purpose, events::EventGame game,
                         const HouseRules& rules);

// Returns the game that the `game` column of an export with a row for each seat names, or nothing for any
// other file.
std::optional<events::EventGame> game_named_in(const TableFile& file);

// Returns whether the file has the columns that a past event with a row for each seat needs.
bool has_seat_columns(const TableFile& file);

}  // namespace steward::formats
