#include "analysis/timeline/easy_game.hpp"

#include <bit>
#include <utility>

namespace steward::analysis {

bool EasyGame::can_be_won() {
  heights_.resize(board_.columns());
  for (int column = 0; column < board_.columns(); ++column) heights_[column] = board_.pile(column).size();
  wastes_.resize(board_.stock() - board_.columns());
  for (int i = 0; i < std::ssize(wastes_); ++i) wastes_[i] = board_.pile(board_.columns() + i);
  needed_.assign(board_.needed().begin(), board_.needed().end());
  lifted_.assign(board_.cards(), 0);
  cards_left_ = board_.cards_left();
  hosted_ = seen_ = last_seen_ = 0;
  empty_column_ = false;
  changed_ = true;

  const Board::Pile& stock = board_.pile(board_.stock());
  if (board_.redeals_left() == 0 && wastes_.size() == 1) {
    for (std::size_t left = stock.size(); left > 0; --left) {
      lift_all_that_can_move();
      wastes_.front().push_back(stock[left - 1]);
      lift_from_waste(wastes_.front());
    }
  } else {
    const auto lift_whole = [this](const Board::Pile& pile) {
      for (const Card card : pile) {
        see_outside_tableau(card);
        lift(card);
      }
    };
    lift_whole(stock);
    if (board_.redeals_left() > 0) {
      for (Board::Pile& waste : wastes_) {
        lift_whole(waste);
        waste.clear();
      }
    }
  }
  lift_all_that_can_move();
  return cards_left_ == 0;
}

void EasyGame::lift_all_that_can_move() {
  while (std::exchange(changed_, false)) {
    for (int column = 0; column < board_.columns(); ++column) lift_from_column(column);
    for (Board::Pile& waste : wastes_) lift_from_waste(waste);
  }
}

void EasyGame::lift_from_column(int column) {
  for (std::size_t& height = heights_[column]; height > 0; --height) {
    const Card card = board_.pile(column)[height - 1];
    offer_as_host(card.stack);
    if (!can_lift(card)) return;
    lift(card);
  }
  if (std::exchange(empty_column_, true)) return;
  changed_ = true;
  offer_all(last_seen_);
}

void EasyGame::lift_from_waste(Board::Pile& waste) {
  for (; !waste.empty(); waste.pop_back()) {
    see_outside_tableau(waste.back());
    if (!can_lift(waste.back())) return;
    lift(waste.back());
  }
}

// Records a card that is uncovered outside the Tableau. Other cards can be built on it as soon as it has a
// place in the Tableau, even if that is only after it was lifted.
void EasyGame::see_outside_tableau(Card card) {
  seen_ |= card.letter();
  if (card.fits_empty_column) last_seen_ |= card.letter();
  if (has_a_place(card)) offer_as_host(card.stack);
}

inline void EasyGame::offer_as_host(int stack) {
  const Board::Letters fresh = board_.letters_that_fit_on(stack) & ~hosted_;
  if (fresh == 0) return;
  hosted_ |= fresh;
  changed_ = true;
  offer_all(fresh & seen_);
}

void EasyGame::offer_all(Board::Letters letters) {
  for (; letters != 0; letters &= letters - 1) offer_as_host(std::countr_zero(letters));
}

bool EasyGame::has_a_place(Card card) const {
  return (hosted_ & card.letter()) != 0 || (empty_column_ && card.fits_empty_column);
}

void EasyGame::lift(Card card) {
  lifted_[card.id] = 1;
  for (int& next = needed_[card.stack]; next < board_.end_of(card.stack) && lifted_[next] != 0; ++next) {
    --cards_left_;
    changed_ = true;
  }
}

}  // namespace steward::analysis
