// Decides when two typed names are the same name, and what a mistyped name probably meant.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/keywords.hpp"

namespace steward {

// Returns the text with its outer whitespace removed, and each inner run of whitespace replaced by one space.
std::string tidy(std::string_view text);

// Returns a key that is equal for names that differ only in case, accents, spacing, hyphens, underscores or
// the shape of their quotes. Keywords and column headings are matched this way too.
std::string card_key(std::string_view name);

// Returns the card_key of each word, with a space on either side. The result is used to sort names, and to
// find whole words in them.
std::string spaced_key(std::string_view name);

// Returns the runs of letters and the runs of digits, in lower case and without accents. "Child's name 2"
// gives "child", "s", "name" and "2".
std::vector<std::string> words_in(std::string_view text);
// Returns a key that is equal for names that differ only in case, spacing or the shape of their quotes.
// Accents are kept, because José and Jose may be two children.
std::string person_key(std::string_view name);

// Returns a key that is equal for names that differ only in case, accents, spacing or punctuation.
std::string plain_key(std::string_view name);

// Converts a card_key or person_key so that the numbers in it sort by their value: Team 2 before Team 10.
// Different keys stay different.
std::string in_natural_order(std::string_view key);

// Returns the typed name after tidy(). Throws an Error if it is empty, too long, or not plain text. `what`
// describes the name in that Error, as in "a player's name".
std::string checked_name(std::string_view typed, std::string_view what);

// Keeps the candidate nearest to what was typed, if any is near enough for the difference to be a typo.
class NearestName {
 public:
  explicit NearestName(std::string_view typed);
  void consider(std::string_view candidate);
  const std::optional<std::string>& best() const { return best_; }

 private:
  std::u32string typed_;
  int distance_to_beat_;
  std::optional<std::string> best_;
};

// Returns whether one name is probably a slip for the other. Unlike NearestName, this is for names that may
// both be right, so it also wants the same first letter and the same numbers.
bool is_slip_for(std::string_view typed, std::string_view name);

// Returns the fix for a wrong keyword: "did you mean X?" if a choice is near, or else a list of the choices.
std::string suggest_word(std::string_view typed, Words choices);

}  // namespace steward
