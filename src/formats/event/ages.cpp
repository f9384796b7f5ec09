#include "formats/event/ages.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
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

std::vector<Date> AgeColumn::birthdays_in(std::string_view cell) const {
  constexpr int century = 100;
  std::vector<std::string> words = words_in(
      cell.substr(0, cell.find(':') == std::string_view::npos ? cell.size() : cell.find_first_of(" T")));
  if (words.size() == 3 && words[0].size() != 4 && words[2].size() == 2 && parse_int(words[2])) {
    const int this_year{day_.year()};
    words[2] = std::to_string(this_year - (this_year - *parse_int(words[2])) % century);
  }
  return possible_dates(join(words, " "));
}

void AgeColumn::learn_from(std::string_view cell) {
  const std::vector<Date> dates = birthdays_in(cell);
  const std::vector<std::string> words = words_in(cell);
  if (dates.size() != 1 || !parse_int(words[1])) return;
  const auto day = static_cast<int>(unsigned{dates[0].day()});
  has_day_first_ = has_day_first_ || (day > 12 && parse_int(words[0]) == day);
  has_month_first_ = has_month_first_ || (day > 12 && parse_int(words[1]) == day);
}

std::optional<Ages> AgeColumn::read(std::string_view cell) const {
  std::vector<Date> dates = birthdays_in(cell);
  if (dates.empty()) {
    const auto whole = parse_ages(cell);
    return whole ? whole
                 : parse_ages(cell.substr(
                       0, std::min({cell.find('('), cell.find(", "), cell.find(" - "), cell.find(" turn")})));
  }
  if (has_day_first_ != has_month_first_) dates = std::vector{has_day_first_ ? dates.front() : dates.back()};
  const auto age_of = [&](Date born) {
    return int{day_.year()} - int{born.year()} -
           (day_.month() / day_.day() < born.month() / born.day() ? 1 : 0);
  };
  const auto [least, most] = std::ranges::minmax(mapped(dates, age_of));
  return least < 0 ? std::nullopt : std::optional(Ages{least, most});
}

}  // namespace steward::formats
