// Reads players from a spreadsheet, from a form's answers, or from a list pasted out of a message.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "formats/event/ages.hpp"
#include "formats/event/roster_columns.hpp"
#include "formats/tables/table_file.hpp"
#include "tournament/operations/roster.hpp"

namespace steward::formats {

struct RosterLine {
  Place place;
  std::string name;
  tournament::Details details;
  std::string deck;        // a path, or empty
  std::string heading;     // the last line above that ends in a colon; it may name a division
  std::optional<int> age;  // only to tell two children apart; it is never stored or shown
};

struct Roster {
  std::vector<RosterLine> lines;  // at least one
  Diagnostics notes;
  std::optional<Place> division_heading;
  // True if the division column was guessed from a heading that only mentions divisions or age groups. An
  // event without divisions may then ignore the column.
  bool division_is_optional = false;
  std::vector<Error> doubts;  // questions to ask before anyone is entered
};

struct RosterOptions {
  std::vector<ColumnChoice> columns;
  std::vector<AgeBand> bands;  // these give a division, by age, to a row that names none
};

// Reads a roster. Only the columns in RosterField are read, so birth dates and contact details never reach
// the database.
Roster read_roster(const TableFile& file, const RosterOptions& options = {});

}  // namespace steward::formats
