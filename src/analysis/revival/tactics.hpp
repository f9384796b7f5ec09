// Helpers with which the automatic players evaluate the current game.
#pragma once

#include <tuple>
#include <utility>

#include "analysis/revival/view.hpp"

namespace steward::analysis {

// Returns the first move with the highest merit as a list of one, or an empty list if there are no moves.
template <class Merit>
revival::Moves best_of(revival::Moves moves, const Merit& merit) {
  if (moves.size() < 2) return moves;
  std::size_t best = 0;
  auto highest = merit(moves.front());
  for (std::size_t i = 1; i < moves.size(); ++i) {
    if (const auto found = merit(moves[i]); found > highest) std::tie(best, highest) = std::pair(i, found);
  }
  moves.assign(1, revival::Move(moves[best]));
  return moves;
}

// Returns the cards at hand that this game's Location and Field Event will allow in a later step.
std::vector<revival::CardId> playable_later(const View& view, revival::Step step);

// Returns the top row's total for this Character, with the best Partner at hand.
int best_top_row(const View& view, revival::Move character);
// Returns the bottom row's total for this Action, with the Power-Ups at hand. It is 0 if the card is no
// Action.
int own_bottom_row(const View& view, revival::CardId action);
// Returns the opponent's bottom row for this Action. They are assumed to hold the Power-Ups listed on the
// Actions that they have played so far.
int their_bottom_row(const View& view, revival::CardId action);

// Returns the Disasters that may be played and would wipe something out, the most harmful first.
revival::Moves useful_disasters(const View& view);

}  // namespace steward::analysis
