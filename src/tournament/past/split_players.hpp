// In a file of results, a name that is mistyped once makes two players of one.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Two players of a division who may be one: their names are nearly the same, and they never play in the same
// round.
struct SplitPlayer {
  PlayerId earlier{};  // plays first
  PlayerId later{};
};

// Only a hint, so it gives up after 20,000 comparisons of names, where a huge field has many latecomers.
std::vector<SplitPlayer> split_players(const Event& event);

}  // namespace steward::tournament
