// Ages as parents type them, and the divisions that they fall into.
#pragma once

#include <optional>
#include <string>
#include <vector>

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

}  // namespace steward::formats
