// Finds the name in a cell or a line of a list of entrants. Parents write ages, allergies and addresses
// beside a name, and none of that may be stored or shown.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace steward::formats {

struct NameText {
  std::string name;  // It is empty if the text has none.
  // What followed in brackets, which may be a namesake's tag, as in "Sam Lee (2)" or "Sam Lee (Grace)".
  std::string tag;
  std::string rest;  // Everything after the name. It must not be shown.
  // If the text may name several children, as in "Dan and Tim Obi", these are their names.
  std::vector<std::string> several;
  bool is_exact = false;  // The name keeps its letter case, whatever that is.
};

// A name ends at a bracket, a spaced dash, a comma, or a later word with a digit, together with a label such
// as "age". A short final number stays, as in "Team 2". "Obi, Ben" is turned round.
NameText read_name(std::string_view typed);

// Returns a name that is all in one case with its usual capitals, and any other name as it is.
std::string with_capitals(const std::string& name);

// Returns the text without the invisible characters that phones and chat apps put around a name, and with
// plain spaces for any others.
std::string without_hidden_marks(std::string_view text);

}  // namespace steward::formats
