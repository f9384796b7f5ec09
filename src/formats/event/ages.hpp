// Ages as parents type them, and the divisions that they fall into.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/date.hpp"

namespace steward::formats {

struct Ages {
  int least = 0;
  int most = 0;

  bool holds(Ages others) const { return least <= others.least && others.most <= most; }
};

struct AgeBand {
  std::string division;
  Ages ages;
};

// Parses bands such as "Juniors=7-10", "Tots=6" or "Adults=18+". Throws an Error for any other text, and for
// two bands that overlap.
std::vector<AgeBand> parse_age_bands(const std::vector<std::string>& texts);

// Parses an age or a range: "8", "8½", "eight", "8 years 3 months", "7-10", "15+". Returns nullopt for
// anything else, such as a date or a school grade.
std::optional<Ages> parse_ages(std::string_view text);

// Works out ages on one day from a column of ages or of birth dates.
class AgeColumn {
 public:
  explicit AgeColumn(Date day) : day_(day) {}
  // Notes whether a cell has the day or the month first. Call it for every cell before reading any.
  void learn_from(std::string_view cell);
  // Returns the ages that a cell may mean. A remark after an age is ignored, as in "11 (12 in April)".
  std::optional<Ages> read(std::string_view cell) const;

 private:
  std::vector<Date> birthdays_in(std::string_view cell) const;

  Date day_;
  bool has_day_first_ = false;
  bool has_month_first_ = false;
};

}  // namespace steward::formats
