#include <gtest/gtest.h>

#include "base/date.hpp"
#include "base/error.hpp"

namespace steward {
namespace {

TEST(Dates, EverySpellingThatMeansOneDayIsRead) {
  for (const char* text :
       {"2027-03-26", "2027/3/26", "26.03.2027", "3/26/2027", "26 March 2027", "Mar 26th, 2027"})
    EXPECT_EQ(to_string(parse_date(text)), "2027-03-26") << text;
  EXPECT_EQ(in_words(parse_date("2028-02-29")), "29 February 2028");
  EXPECT_EQ(to_string(parse_date("5/5/2027")), "2027-05-05");
}

TEST(Dates, AnyOtherIsRefused) {
  for (const char* text :
       {"", "today", "2027-02-29", "2027-13-01", "03/06/2027", "6/3/27", "2027-03", "99999999999-1-1"})
    EXPECT_THROW(parse_date(text), Error) << text;
}

}  // namespace
}  // namespace steward
