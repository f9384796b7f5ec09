// The arithmetic of an Outreach, which the referee and the odds share.
#pragma once

#include <algorithm>

namespace steward::commission {

inline constexpr int most_revealed = 5;
inline constexpr int resistance_per_trouble = 6;

// Returns the total Resistance after modifiers. A modifier cannot take a positive total below 1, and a
// printed total of 0 stays 0 unless it is raised.
constexpr int modified_resistance(int printed, int modifier) {
  return std::max(printed + modifier, std::min(printed, 1));
}

constexpr bool outreach_succeeds(int faith, int resistance) {
  return faith >= resistance;
}

// Returns how many face-down Troubles a successful Outreach brings.
constexpr int trouble_check(int resistance) {
  return resistance / resistance_per_trouble;
}

}  // namespace steward::commission
