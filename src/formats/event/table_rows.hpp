// Seatings and results of the games that are played at tables: a spreadsheet with a row for each seat.
#pragma once

#include "formats/event/results.hpp"
#include "formats/tables/table_file.hpp"
#include "tournament/past/past_tables.hpp"

namespace steward::formats {

struct TablesRead {
  std::vector<tournament::TableRows> tables;  // at least one
  Diagnostics notes;
};

TablesRead read_table_rows(const TableFile& file, RowsOf purpose, events::EventGame game);

// The game that an export of such rows names. Empty for any other file.
std::optional<events::EventGame> game_named_in(const TableFile& file);

// Whether its headings are those of such rows, and not of matches.
bool has_a_row_for_each_seat(const TableFile& file);

}  // namespace steward::formats
