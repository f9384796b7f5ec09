// Players from a spreadsheet, or from a list pasted out of a message.
#pragma once

#include <string>
#include <vector>

#include "formats/text_file.hpp"
#include "tournament/roster.hpp"

namespace steward::formats {

struct RosterLine {
  Place place;
  std::string name;
  tournament::Details details;
  std::string deck;     // a path, or empty
  std::string heading;  // the last line above that ends in a colon; it may name a division
};

struct Roster {
  std::vector<RosterLine> lines;  // at least one
  Diagnostics notes;
};

// Only the columns named here are read, so birth dates and contact details never reach the database.
Roster read_roster(const TextFile& file);

}  // namespace steward::formats
