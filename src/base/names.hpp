// When two typed names are the same name, and what a mistyped one probably meant.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/keywords.hpp"

namespace steward {

// Without outer space, and with each inner run of space as one blank.
std::string tidy(std::string_view text);

// Equal for names that differ only in case, accents, spacing, hyphens or the shape of their quotes.
// Keywords and column headings are matched this way too.
std::string card_key(std::string_view name);

// Each word's card_key, with a blank on either side: for sorting names, and finding whole words in them.
std::string spaced_key(std::string_view name);

// The runs of letters and the runs of digits, in lower case and without accents: "child", "s", "name", "2".
std::vector<std::string> words_in(std::string_view text);
// Equal for names that differ only in case or spacing: José and Jose may be two children.
std::string person_key(std::string_view name);

// Either key, changed so that the numbers in it sort by their value: Team 2 before Team 10. Different keys
// stay different.
std::string in_natural_order(std::string_view key);

// A typed name, tidied. Throws if it is empty, too long, or not plain text. `what` is "a player's name".
std::string checked_name(std::string_view typed, std::string_view what);

// Keeps the candidate nearest to what was typed, if any is near enough to be a slip of the fingers.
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

// A fix for a wrong keyword: "did you mean X?", or the choices.
std::string suggest_word(std::string_view typed, Words choices);

}  // namespace steward
