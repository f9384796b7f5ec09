#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace steward {

using Date = std::chrono::year_month_day;

// The initial value for a Date that is set later. A default-constructed Date is not a valid date.
inline constexpr Date first_day_of_1970{std::chrono::sys_days()};

// Parses "2027-03-06", and other forms when they are unambiguous: "2027/3/6", "6 March 2027", "25.12.2027".
// Throws an Error for anything else.
Date parse_date(std::string_view text);

// Returns every date that the text could mean. For "3/4/2017", the one with the day first comes first.
std::vector<Date> possible_dates(std::string_view text);

// Formats a date as "2027-03-06".
std::string to_string(Date date);
// Formats a date as "6 March 2027".
std::string in_words(Date date);

}  // namespace steward
