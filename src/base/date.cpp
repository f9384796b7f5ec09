#include "base/date.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward {
namespace {

constexpr std::array<std::string_view, 12> months{"January",   "February", "March",    "April",
                                                  "May",       "June",     "July",     "August",
                                                  "September", "October",  "November", "December"};

bool exists(Date date) {
  constexpr std::array days{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  if (date.year < 1900 || date.year > 9999 || date.month < 1 || date.month > 12) return false;
  const bool is_leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
  return date.day >= 1 && date.day <= days.at(date.month - 1) + (is_leap && date.month == 2 ? 1 : 0);
}

// 0 if the word is no month.
int month_named(const std::string& word) {
  const auto found = std::ranges::find_if(
      months, [&](std::string_view month) { return word.size() >= 3 && card_key(month).starts_with(word); });
  return found == months.end() ? 0 : static_cast<int>(found - months.begin()) + 1;
}

// Every date that the text could mean.
std::vector<Date> readings(std::string_view text) {
  std::vector<std::string> words = words_in(text);
  std::erase_if(words, [](const std::string& word) {
    return word == "st" || word == "nd" || word == "rd" || word == "th";
  });
  if (words.size() != 3) return {};
  const auto number = [&](int index) { return parse_int(words[index]).value_or(0); };
  const auto month = [&](int index) { return parse_int(words[index]).value_or(month_named(words[index])); };
  std::vector<Date> dates{
      {number(0), month(1), number(2)}, {number(2), month(1), number(0)}, {number(2), month(0), number(1)}};
  std::erase_if(dates, [](Date date) { return !exists(date); });
  dates.erase(std::unique(dates.begin(), dates.end()), dates.end());
  return dates;
}

}  // namespace

Date parse_date(std::string_view text) {
  const std::vector<Date> dates = readings(text);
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
  return fmt::format("{}-{:02}-{:02}", date.year, date.month, date.day);
}

std::string in_words(Date date) {
  return fmt::format("{} {} {}", date.day, months.at(date.month - 1), date.year);
}

}  // namespace steward
