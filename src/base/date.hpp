#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace steward {

struct Date {
  int year = 1970;
  int month = 1;
  int day = 1;

  auto operator<=>(const Date&) const = default;
};

// "2027-03-06", and what cannot be taken two ways: "2027/3/6", "6 March 2027", "25.12.2027". Throws an Error
// for anything else.
Date parse_date(std::string_view text);

// "2027-03-06".
std::string to_string(Date date);
// "6 March 2027".
std::string in_words(Date date);

}  // namespace steward
