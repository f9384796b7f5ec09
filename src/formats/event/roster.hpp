// Players from a spreadsheet, from a form's answers, or from a list pasted out of a message.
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
  // The heading only speaks of divisions, so an event that has none may do without the column.
  bool division_is_optional = false;
  std::vector<Error> doubts;  // questions to ask before anyone is entered
};

struct RosterOptions {
  std::vector<ColumnChoice> columns;
  std::vector<AgeBand> bands;  // these give the division of a row that names none
};

// Only the columns of RosterField are read, so birth dates and contact details never reach the database.
Roster read_roster(const TableFile& file, const RosterOptions& options = {});

}  // namespace steward::formats
