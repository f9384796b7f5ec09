// A diagnostic is a problem that a check found: where it is, what is wrong, and how to fix it. Checks collect
// diagnostics and carry on.
#pragma once

#include <string>
#include <vector>

#include "base/keywords.hpp"
#include "base/message.hpp"

namespace steward {

struct Place {
  std::string file;  // empty for the command line
  int line = 0;      // from 1; 0 means the whole file

  std::string worksheet;  // empty outside a workbook; inside one, `line` is the row number
  int column = 0;         // from 0

  bool operator==(const Place&) const = default;
};

// Returns the spreadsheet letters of a zero-based column: "C" for 2.
std::string column_letters(std::size_t column);
// Returns a cell reference such as "Sheet1!C7", or an empty string if the place is not a cell.
std::string cell_name(const Place& place);
// Formats a place as "deck.txt:12", "form.xlsx:Sheet1!C7", "deck.txt" or "".
std::string to_string(const Place& place);

enum class Severity { error, warning, note };
inline constexpr auto severities = keywords<Severity>("error", "warning", "note");

struct Diagnostic {
  Severity severity = Severity::error;
  std::string code;  // stable, for scripts: "deck-size"
  Place place;
  std::string message;
  Message fix;
};

class Diagnostics {
 public:
  void error(std::string code, Place place, std::string message, Message fix);
  void warning(std::string code, Place place, std::string message, Message fix);
  void note(std::string code, Place place, std::string message, Message fix = {});
  // Adds a note that something could not be checked, so the input must not be reported as valid.
  void unchecked(Place place, std::string message, Message fix);
  void add(Diagnostic diagnostic);
  void add(const Diagnostics& others);

  // Sorts by file and line. Diagnostics on the same line stay in the order in which they were found.
  void sort();

  // Sorts by severity, and keeps the order within each.
  void put_errors_first();
  // Returns a copy with one message for each cause. Diagnostics that differ only in their line are merged
  // into one, which lists the lines. Three or more errors with the same code, file and fix are merged too,
  // even if their messages differ, except that each unknown card is named.
  Diagnostics merged_by_cause() const;

  int count(Severity severity) const;
  bool has_errors() const { return count(Severity::error) > 0; }
  bool has_unchecked() const;

  bool empty() const { return all_.empty(); }
  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }

 private:
  std::vector<Diagnostic> all_;
};

}  // namespace steward
