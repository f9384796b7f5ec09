// Detects a name that is mistyped in a file of results, which turns one person into two players.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Two players of a division who may be one person: their names are nearly the same, and they never play in
// the same round.
struct SplitPlayer {
  PlayerId earlier{};  // the one who plays first
  PlayerId later{};
};

// Returns the likely pairs. They are only a hint, so the search stops after 20,000 comparisons of names,
// which takes a huge field with many latecomers.
std::vector<SplitPlayer> split_players(const Event& event);

}  // namespace steward::tournament
