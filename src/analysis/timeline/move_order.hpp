// The moves worth trying in a position, and in which order. Three kinds are left out, with no loss:
//
// - Every other move, when a card can go to the Timeline and no card that fits on it is left. It could only
//   be in the way, so any win can play it first and skip its other moves. Under draw=when-stuck it must be
//   played before the next draw anyway, so that draw is made in the same position.
// - Moves into any empty column but the first, and of a card that is alone in its column into an empty one.
//   The order of the columns means nothing.
// - Moves from the Stock, when a draw is always allowed: drawing first comes to the same.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/timeline/board.hpp"

namespace steward::analysis {

struct RankedStep {
  Board::Step step;
  std::int16_t rank = 0;  // the lowest is tried first
};

class MoveOrder {
 public:
  MoveOrder(const Board& board, timeline::Drawing drawing) : board_(board), drawing_(drawing) {}

  // From now on, each move is favoured or held back at random, by the same amount wherever it comes up.
  void shake(Seed seed) { taste_ = seed; }

  // Adds the moves of the board's position, with the most promising last.
  void append_to(std::vector<RankedStep>& steps) const;

 private:
  std::optional<int> pile_with_harmless_card() const;
  // Returns whether the player would be stuck, if these were the only moves.
  bool append_card_moves(int from, std::vector<RankedStep>& steps) const;
  void append_draws(std::vector<RankedStep>& steps) const;
  RankedStep ranked(int from, int to, int rank) const;
  // One past the last pile from which cards are played.
  int sources() const { return drawing_ == timeline::Drawing::any_time ? board_.stock() : board_.timeline(); }

  const Board& board_;
  timeline::Drawing drawing_;
  std::optional<Seed> taste_;
};

}  // namespace steward::analysis
