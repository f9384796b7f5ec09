// A proof of defeat that takes one pass over the cards, by playing an easier game.
//
// In the easy game, a card that could ever have gone on a Tableau card, or into an empty column, is simply
// lifted off the table. It blocks nothing there, still lends its letter to others, and joins the Timeline
// when its turn comes. With several Waste piles or a redeal, so does every card that is drawn. Each real move
// has a counterpart that leaves no more cards covered, so a real win is also an easy one. And since lifting a
// card never does harm, lifting all that can be lifted before each draw is the best play: if that fails, all
// does.
#pragma once

#include <vector>

#include "analysis/timeline/board.hpp"

namespace steward::analysis {

// Holds only scratch space, to be used for many positions.
class EasyGame {
 public:
  explicit EasyGame(const Board& board) : board_(board) {}

  // From the board's position as it is now.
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
  std::vector<std::size_t> heights_;  // of the columns
  std::vector<Board::Pile> wastes_;
  std::vector<int> needed_;
  std::vector<char> lifted_;  // by id
  int cards_left_ = 0;
  bool changed_ = false;

  Board::Letters hosted_ = 0;     // a card that they fit on has been uncovered in the Tableau
  Board::Letters seen_ = 0;       // outside the Tableau
  Board::Letters last_seen_ = 0;  // likewise, of the cards that fit an empty column
  bool empty_column_ = false;
};

}  // namespace steward::analysis
