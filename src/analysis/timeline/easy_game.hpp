// Proves quickly that a position is lost, by playing a relaxed, easier game in one pass over the cards.
//
// In the easy game, a card that could ever have gone on a Tableau card, or into an empty column, is "lifted"
// off the table. A lifted card covers nothing, still lets other cards be built on it, and joins the Timeline
// when its turn comes. With several Waste piles or a redeal, every card that is drawn is lifted too. Each
// real move has a counterpart that leaves no more cards covered, so a real win is also an easy win. Lifting a
// card never does harm, so the best play is to lift every possible card before each draw. If that play loses,
// the real game is lost too.
#pragma once

#include <vector>

#include "analysis/timeline/board.hpp"

namespace steward::analysis {

// This class holds only scratch space, so one object can test many positions.
class EasyGame {
 public:
  explicit EasyGame(const Board& board) : board_(board) {}

  // Returns whether the easy game can be won from the board's current position.
  bool can_be_won();

 private:
  using Card = Board::Card;

  void lift_all_that_can_move();
  void lift_from_column(int column);
  void lift_from_waste(Board::Pile& waste);
  void see_outside_tableau(Card card);
  void offer_as_host(int stack);
  void offer_all(Board::Letters letters);
  bool has_a_place(Card card) const;
  bool can_lift(Card card) const { return needed_[card.stack] == card.id || has_a_place(card); }
  void lift(Card card);

  const Board& board_;
  std::vector<std::size_t> heights_;  // the cards left in each column
  std::vector<Board::Pile> wastes_;
  std::vector<int> needed_;
  std::vector<char> lifted_;  // indexed by card id
  int cards_left_ = 0;
  bool changed_ = false;

  Board::Letters hosted_ = 0;     // the letters that fit on some card that has been available in the Tableau
  Board::Letters seen_ = 0;       // the letters of the cards uncovered outside the Tableau
  Board::Letters last_seen_ = 0;  // the same, but only for cards that fit an empty column
  bool empty_column_ = false;
};

}  // namespace steward::analysis
