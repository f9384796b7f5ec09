// The arithmetic of an Outreach, which the referee and the odds share.
#pragma once

#include <algorithm>

namespace steward::commission {

inline constexpr int most_revealed = 5;
inline constexpr int resistance_per_trouble = 6;

// No modifier takes the total below 1, and a reduction does not lift a total of 0 to 1.
constexpr int modified_resistance(int printed, int modifier) {
  return std::max(printed + modifier, std::min(printed, 1));
}

constexpr bool outreach_succeeds(int faith, int resistance) {
  return faith >= resistance;
}

// After a successful Outreach.
constexpr int trouble_check(int resistance) {
  return resistance / resistance_per_trouble;
}

}  // namespace steward::commission
