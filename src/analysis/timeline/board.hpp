// A TIMELINE position made for searching: cards are numbered, moves are undone in place, and a hash of the
// position is kept up to date. Which card fits on which is worked out once, and stored as sets of letters.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/timeline/game.hpp"

namespace steward::analysis {

// A 128-bit hash of a position. Among a billion positions, the chance of any collision is below 1 in 10^20.
struct Fingerprint {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  bool operator==(const Fingerprint&) const = default;
};

class Board {
 public:
  // A set of letters, with one bit for each stack in play.
  using Letters = std::uint32_t;

  struct Card {
    std::uint16_t id = 0;    // the cards of a stack have consecutive ids
    std::uint8_t stack = 0;  // the index among the stacks in play, from 0
    bool fits_empty_column = false;

    Letters letter() const { return Letters{1} << stack; }
  };
  using Pile = std::vector<Card>;

  // A move between two numbered piles. The columns come first, then the Waste piles, the Stock and the
  // Timeline.
  struct Step {
    std::uint8_t from = 0;
    std::uint8_t to = 0;
  };

  explicit Board(const timeline::Game& game);

  int columns() const { return columns_; }
  int stock() const { return static_cast<int>(piles_.size()) - 2; }
  int timeline() const { return stock() + 1; }
  const Pile& pile(int number) const { return piles_[number]; }
  // Returns how many of a column's cards are face down. It is always 0 under draw=any-time, where that makes
  // no difference.
  std::size_t face_down(int column) const { return face_down_[column]; }
  int cards() const { return cards_; }
  int cards_left() const { return cards_ - static_cast<int>(piles_.back().size()); }
  int redeals_left() const { return redeals_left_; }

  // Returns, for each stack, the id of the card that its row of the Timeline needs next.
  std::span<const int> needed() const { return needed_; }
  // Returns one past the last id of a stack.
  int end_of(int stack) const { return ends_[stack]; }
  bool is_playable(Card card) const { return needed_[card.stack] == card.id; }
  // Returns the letters that fit on a card of this stack.
  Letters letters_that_fit_on(int stack) const { return guests_[stack]; }
  bool fits(Card card, Card host) const { return (guests_[host.stack] & card.letter()) != 0; }
  // Returns whether any other card outside the Timeline fits on `card`, which must be playable.
  bool can_be_built_on(Card card) const;

  // Returns the position's hash. It covers what each card lies on, which cards are face down and the redeals
  // left, so the order of the columns does not affect it.
  Fingerprint fingerprint() const;

  void make(Step step);
  void take_back(Step step);
  timeline::Move move_of(Step step) const;

 private:
  void transfer(int from, int to);
  void toggle(int pile, Card card);
  void toggle_face_down(Card card);
  void redeal();
  void undo_redeal();

  std::vector<Pile> piles_;
  int columns_;
  int cards_ = 0;
  int redeals_left_;
  bool waste_order_matters_;
  std::vector<int> needed_;
  std::vector<int> ends_;
  std::vector<Letters> guests_;
  std::vector<std::size_t> turned_over_;  // the sizes of the Waste piles before each redeal
  std::vector<std::size_t> face_down_;
  std::vector<char> turned_up_;  // for each move made from a column, whether it turned up a card
  Fingerprint fingerprint_;
};

}  // namespace steward::analysis
