// TIMELINE in play. Only the top card of a column, a Waste pile or the Stock moves. It may go
//
//   to the Timeline, where each letter's row is built from card 1 up, and from which no card returns;
//   on a Tableau card of the letter before its own, or into an empty column if it is the last of its stack;
//   from the Stock to a Waste pile, which is a draw, and is allowed only when no useful move is left.
//
// An uncovered card turns face up. The game is won when every card is in the Timeline.
#pragma once

#include <optional>
#include <vector>

#include "rules/timeline/layout.hpp"

namespace steward::timeline {

class Game {
 public:
  Game(Variant variant, Layout layout);
  Game(const Variant& variant, Seed seed) : Game(variant, deal(variant, seed)) {}

  const Variant& variant() const { return variant_; }
  const Layout& layout() const { return layout_; }
  // Returns how many of a column's cards, counted from the bottom, are face down.
  std::size_t face_down(std::size_t column) const { return face_down_[column]; }

  bool is_legal(const Move& move) const { return !fault_of(move); }
  std::vector<Move> legal_moves() const;
  // Plays a move. If it is illegal, changes nothing and throws an Error that gives the reason.
  void apply(const Move& move);

  // Returns a legal card move that makes progress, if there is one. A move between columns counts only if it
  // turns up a card or empties a column. Under draw=when-stuck, drawing is not allowed while such a move
  // exists.
  std::optional<Move> useful_move() const;

  bool is_won() const { return layout_.cards_left() == 0; }
  // Returns whether the game is lost, because at most moves back and forth between columns are left.
  bool is_dead_end() const;

 private:
  enum class Fault {
    no_such_pile,
    leaves_timeline,
    no_card,
    goes_nowhere,
    out_of_sequence,
    wrong_letter,
    not_last_card,
    not_from_stock,
    not_stuck,
    stock_not_empty,
    no_redeal,
  };
  std::optional<Fault> fault_of(const Move& move) const;
  std::optional<Fault> fault_of_card_move(const Layout& layout, const Move& move) const;
  std::vector<Move> card_moves(const Layout& layout) const;
  [[noreturn]] void refuse(const Move& move, Fault fault) const;

  Variant variant_;
  Layout layout_;
  std::vector<std::size_t> face_down_;
};

}  // namespace steward::timeline
