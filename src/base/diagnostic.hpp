// What a check found: where, why, and the way out. Checks collect these and carry on.
#pragma once

#include <string>
#include <vector>

#include "base/keywords.hpp"
#include "base/message.hpp"

namespace steward {

struct Place {
  std::string file;  // empty for the command line
  int line = 0;      // from 1; 0 means the whole file

  std::string worksheet;  // empty outside a workbook, where `line` is the row
  int column = 0;         // from 0

  bool operator==(const Place&) const = default;
};

// "C", for column 2.
std::string column_letters(std::size_t column);
// "Sheet1!C7", or empty for a place that is no cell.
std::string cell_name(const Place& place);
// "deck.txt:12", "form.xlsx:Sheet1!C7", "deck.txt" or "".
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
  // A note that something could not be checked, so the input must not pass as sound.
  void unchecked(Place place, std::string message, Message fix);
  void add(Diagnostic diagnostic);
  void add(const Diagnostics& others);

  // By file and line; otherwise in the order found.
  void sort();

  // With one message for each cause: findings that differ only in their line become one, which names the
  // lines.
  // So do three or more errors of one kind, with one fix.
  Diagnostics summed_up() const;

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
