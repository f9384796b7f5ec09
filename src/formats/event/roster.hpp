// Reads players from a spreadsheet, from a form's answers, or from a list pasted out of a message.
#pragma once

#include <functional>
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
  std::string heading;     // the last heading above it in a list, which may name a division
  std::optional<int> age;  // only to tell two children apart; it is never stored or shown
  bool has_cancelled = false;
  // Why the child's age gives no division. It is thrown only if the child needs one.
  std::optional<Error> age_fault;
};

struct Roster {
  std::vector<RosterLine> lines;  // at least one
  Diagnostics notes;
  std::optional<Place> division_heading;
  // True if the division column was guessed from a heading that only mentions divisions or age groups. An
  // event without divisions may then ignore the column.
  bool division_is_optional = false;
  bool has_unread_ages = false;
  std::vector<Error> doubts;  // questions to ask before anyone is entered
};

struct RosterOptions {
  std::vector<ColumnChoice> columns;
  std::vector<AgeBand> bands;    // these give a division, by age, to a row that names none
  Date day = first_day_of_1970;  // Ages are counted on this day.
  bool splits_names = false;     // A cell that may name several children does name them.
  // Returns whether a name with its tag, such as "Sam Lee (tall)", is that of a known player.
  std::function<bool(const std::string&)> is_known = [](const std::string&) { return false; };
};

// Reads a roster. Only names and the columns in RosterField get into it, so notes, birth dates and contact
// details never reach the database.
Roster read_roster(const TableFile& file, const RosterOptions& options = {});

// The headings of a form, by which it is recognised the next time.
class FormHeadings {
 public:
  explicit FormHeadings(const TableFile& file);

  // Returns a text that identifies the form without holding its headings. It is empty for a plain list.
  std::string shape() const { return shape_of_first(keys_.size()); }
  // Returns whether this is that form, perhaps with more columns at its end.
  bool fit(const std::string& shape) const;

 private:
  std::string shape_of_first(std::size_t count) const;

  std::vector<std::string> keys_;
};

}  // namespace steward::formats
