#include "formats/event/ages.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

constexpr int oldest = 120;

constexpr std::array<std::string_view, 20> number_words{
    "zero",     "one",     "two",     "three",     "four",     "five",    "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
constexpr std::array<std::string_view, 18> idle_words{"age", "aged", "ages", "y",     "yo",  "o",
                                                      "yr",  "yrs",  "year", "years", "old", "to",
                                                      "and", "a",    "half", "he",    "she", "is"};

// Removes the fraction from an age: "8.5", "8 1/2" and "8½" all become "8". Returns an empty string for a
// date such as "8.5.2019".
std::string without_fraction(std::string_view text) {
  std::string whole = replace_all(replace_all(text, "½", ""), " 1/2", "");
  const auto point = whole.find_first_of(".,");
  if (point == std::string::npos || point == 0 || !parse_int(whole.substr(0, point))) return whole;
  const std::size_t end = std::min(whole.find_first_not_of("0123456789", point + 1), whole.size());
  const bool is_date = whole.find_first_of(".,", end) == end;
  return is_date ? "" : whole.erase(point, end - point);
}

}  // namespace

std::optional<Ages> parse_ages(std::string_view text) {
  const std::vector<std::string> words = words_in(without_fraction(text));
  std::vector<int> years;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto word = find_word(number_words, words[i]);
    const auto number = word ? std::optional(static_cast<int>(*word)) : parse_int(words[i]);
    if (number && i + 1 < words.size() && words[i + 1].starts_with("month")) {
      ++i;
    } else if (number && *number <= oldest) {
      years.push_back(*number);
    } else if (!find_word(idle_words, words[i])) {
      return std::nullopt;
    }
  }
  if (years.empty() || years.size() > 2 || years.front() > years.back() ||
      (years.size() == 2 && text.find('/') != std::string_view::npos))
    return std::nullopt;
  return Ages{years.front(), text.find('+') == std::string_view::npos ? years.back() : oldest};
}

std::vector<AgeBand> parse_age_bands(const std::vector<std::string>& texts) {
  std::vector<AgeBand> bands;
  for (const std::string& text : texts) {
    const auto equals = text.rfind('=');
    const std::string_view range =
        equals == std::string::npos ? "" : trim(std::string_view(text).substr(equals + 1));
    auto ages = parse_ages(range);
    if (!ages) {
      throw bad_input("bad-value", in_quotes(text) + " is not a division with its ages",
                      "write Juniors=7-10, or Adults=18+");
    }
    if (range.starts_with('-')) ages->least = 0;
    if (range.ends_with('-')) ages->most = oldest;
    const AgeBand band{checked_name(text.substr(0, equals), "a division's name"), *ages};
    for (const AgeBand& other : bands) {
      if (band.ages.least > other.ages.most || other.ages.least > band.ages.most) continue;
      throw bad_input("bad-value",
                      fmt::format("the ages of {} and {} overlap", other.division, band.division),
                      "give each age to one division");
    }
    bands.push_back(band);
  }
  return bands;
}

}  // namespace steward::formats
