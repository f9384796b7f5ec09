#include "base/date.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward {
namespace {

constexpr std::array<std::string_view, 12> months{"January",   "February", "March",    "April",
                                                  "May",       "June",     "July",     "August",
                                                  "September", "October",  "November", "December"};

// Returns nullopt if there is no such day, or if the year is outside 1900 to 9999.
std::optional<Date> date_of(int year, int month, int day) {
  // The std::chrono calendar types keep only the low bits of a number that is out of range.
  if (year < 1900 || year > 9999 || !std::in_range<std::uint8_t>(month) || !std::in_range<std::uint8_t>(day))
    return std::nullopt;
  const Date date = std::chrono::year(year) / month / day;
  return date.ok() ? std::optional(date) : std::nullopt;
}

// Returns the number of the month (1 to 12) that `word` names or abbreviates, or 0 if there is none.
int month_named(const std::string& word) {
  const auto found = std::ranges::find_if(
      months, [&](std::string_view month) { return word.size() >= 3 && card_key(month).starts_with(word); });
  return found == months.end() ? 0 : static_cast<int>(found - months.begin()) + 1;
}

}  // namespace

std::vector<Date> possible_dates(std::string_view text) {
  std::vector<std::string> words = words_in(text);
  std::erase_if(words, [](const std::string& word) {
    return word == "st" || word == "nd" || word == "rd" || word == "th";
  });
  if (words.size() != 3) return {};
  const auto number = [&](int index) { return parse_int(words[index]).value_or(0); };
  const auto month = [&](int index) { return parse_int(words[index]).value_or(month_named(words[index])); };
  std::vector<Date> dates;
  for (const auto& date : {date_of(number(0), month(1), number(2)), date_of(number(2), month(1), number(0)),
                           date_of(number(2), month(0), number(1))}) {
    if (date && std::ranges::count(dates, *date) == 0) dates.push_back(*date);
  }
  return dates;
}

Date parse_date(std::string_view text) {
  const std::vector<Date> dates = possible_dates(text);
  if (dates.size() == 1) return dates.front();
  if (dates.empty())
    throw bad_input("bad-date", in_quotes(text) + " is not a date",
                    "write the year, month and day, as in 2027-03-06");
  throw bad_input(
      "bad-date",
      fmt::format("{} could be {} or {}", in_quotes(text), in_words(dates[0]), in_words(dates[1])),
      fmt::format("write {} or {}", to_string(dates[0]), to_string(dates[1])));
}

std::string to_string(Date date) {
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::string in_words(Date date) {
  return fmt::format("{} {} {}", unsigned{date.day()}, months.at(unsigned{date.month()} - 1),
                     int{date.year()});
}

}  // namespace steward
