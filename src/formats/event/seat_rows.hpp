// Seatings and results of the games that are played at tables: a spreadsheet with a row for each seat.
#pragma once

#include "formats/event/export_columns.hpp"
#include "formats/tables/table_file.hpp"

namespace steward::formats {

// Returns one MatchRow for each table.
MatchRows read_seat_rows(const TableFile& file, RowsOf purpose, events::EventGame game,
                         const HouseRules& rules);

// The game that an export of such rows names. Empty for any other file.
std::optional<events::EventGame> game_named_in(const TableFile& file);

// Whether the file has the columns that such rows need.
bool has_seat_columns(const TableFile& file);

}  // namespace steward::formats
