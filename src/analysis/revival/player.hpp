// Automatic players. Each sees a match only through a View, and both are asked before either's answer is
// played.
#pragma once

#include "analysis/revival/view.hpp"

namespace steward::analysis {

// A player returns all of one seat's moves for the current step.
using Player = revival::Moves (*)(const View&, Random&);

// Picks each legal move, or stopping where that is allowed, with equal chance.
revival::Moves random_player(const View& view, Random& random);

// Makes the most of each game, and keeps nothing for the next. In Basic, where nothing is discarded and the
// players cannot affect each other, no play is better.
revival::Moves greedy_player(const View& view, Random& random);

// Plays for the match: weighs what each card does now against what it would do in a later game.
revival::Moves planning_player(const View& view, Random& random);
// Plays as planning_player does, unless the greedy move does better when both are played to the end of the
// match.
revival::Moves strong_player(const View& view, Random& random);

Player best_player(revival::Format format);

}  // namespace steward::analysis
