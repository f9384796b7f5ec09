#pragma once

#include <string>
#include <string_view>

#include "rules/events.hpp"

namespace steward::tournament {

// Games won by each side of a match, and games drawn.
struct Score {
  int wins1 = 0;
  int wins2 = 0;
  int draws = 0;

  Score mirrored() const { return {wins2, wins1, draws}; }
  bool operator==(const Score&) const = default;
};

// Whether a match can end so.
bool is_possible(Score score, events::BestOf best_of = {});
// Throws an Error if it cannot.
Score checked(Score score, events::BestOf best_of = {});

// Throws an Error if the text is no score. Whether it is possible depends on the event.
Score parse_score(std::string_view text);

// "2-1", or "1-1-1" with draws.
std::string to_string(Score score);

}  // namespace steward::tournament
