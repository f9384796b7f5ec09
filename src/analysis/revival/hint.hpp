#pragma once

#include "analysis/revival/view.hpp"

namespace steward::analysis {

// A step's best moves, beside those that would make the most of this game alone.
struct Hint {
  revival::Moves best;
  revival::Moves greedy;
};

// `begun` is the view at the start of the step, and `now` the view after the moves that the player has made
// in it.
Hint hint_for(const View& begun, const View& now);

// Returns what all the Resources that a Location lists cost together.
int cost_of_all(const revival::Terms& terms, const revival::Board& board, revival::CardId location);

}  // namespace steward::analysis
