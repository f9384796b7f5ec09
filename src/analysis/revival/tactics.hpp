// What a player can work out about the game in front of them.
#pragma once

#include <tuple>
#include <utility>

#include "analysis/revival/view.hpp"

namespace steward::analysis {

// The first move with the highest merit; none if there are no moves.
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

// The cards at hand that this game's Location and Field Event will allow in a later step.
std::vector<revival::CardId> playable_later(const View& view, revival::Step step);

// With the best Partner at hand.
int best_top_row(const View& view, revival::Move character);
// With the Power-Ups at hand; 0 for a card that is no Action.
int own_bottom_row(const View& view, revival::CardId action);
// With the Power-Ups that the opponent's own Actions so far show them to have.
int their_bottom_row(const View& view, revival::CardId action);

// The Disasters that may be played and wipe something out, the most harmful first.
revival::Moves useful_disasters(const View& view);

}  // namespace steward::analysis
