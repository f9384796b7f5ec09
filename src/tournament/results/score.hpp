#pragma once

#include <string>
#include <string_view>

namespace steward::tournament {

// Games won by each side of a match, and games drawn.
struct Score {
  int wins1 = 0;
  int wins2 = 0;
  int draws = 0;

  Score mirrored() const { return {wins2, wins1, draws}; }
  bool operator==(const Score&) const = default;
};

// Whether a best-of-three match can end so.
bool is_possible(Score score);

// Both throw an Error for a score that is not possible.
Score checked(Score score);
Score parse_score(std::string_view text);

// "2-1", or "1-1-1" with draws.
std::string to_string(Score score);

}  // namespace steward::tournament
