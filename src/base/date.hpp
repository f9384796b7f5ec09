#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace steward {

using Date = std::chrono::year_month_day;

// For a Date that has not been given yet. Date's own default is no date at all.
inline constexpr Date first_day_of_1970{std::chrono::sys_days()};

// "2027-03-06", and what cannot be taken two ways: "2027/3/6", "6 March 2027", "25.12.2027". Throws an Error
// for anything else.
Date parse_date(std::string_view text);

// "2027-03-06".
std::string to_string(Date date);
// "6 March 2027".
std::string in_words(Date date);

}  // namespace steward
