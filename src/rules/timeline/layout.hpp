// The piles of a TIMELINE game, and the moves between them.
#pragma once

#include <map>
#include <vector>

#include "base/random.hpp"
#include "rules/timeline/variant.hpp"

namespace steward::timeline {

// A pile of cards, with the top card last.
using Pile = std::vector<Label>;

struct Spot {
  enum class Kind { column, waste, stock, timeline };

  Kind kind = Kind::timeline;
  std::size_t index = 0;  // the number of the column or Waste pile, from 0

  bool operator==(const Spot&) const = default;
};

constexpr Spot column(std::size_t index) {
  return {Spot::Kind::column, index};
}
constexpr Spot waste(std::size_t index = 0) {
  return {Spot::Kind::waste, index};
}
inline constexpr Spot the_stock{Spot::Kind::stock};
inline constexpr Spot the_timeline{Spot::Kind::timeline};

// A move of the top card of `from` to `to`.
struct Move {
  Spot from;
  Spot to;

  bool is_draw() const { return to.kind == Spot::Kind::waste; }
  bool operator==(const Move&) const = default;
};

constexpr Move draw(std::size_t waste_pile = 0) {
  return {the_stock, waste(waste_pile)};
}
// Turns all the Waste piles over as a new Stock, with the first pile's bottom card on top.
inline constexpr Move redeal{waste(), the_stock};

struct Layout {
  std::vector<Pile> tableau;
  std::vector<Pile> wastes;
  Pile stock;
  std::map<Letter, int> timeline;  // the length of each letter's row
  int redeals_left = 0;

  // Returns the pile at a spot. It is null for the Timeline, and for a column or Waste pile that the game
  // does not have.
  const Pile* pile(Spot spot) const;
  // Returns the spots that a card can move from: the columns, the Waste piles and the Stock.
  std::vector<Spot> sources() const;
  int row_length(Letter letter) const;
  int cards_placed() const;
  int cards_left() const;

  // Makes the move without checking it. Game checks whether moves are legal.
  void carry_out(const Move& move);
};

// Shuffles and deals. The deal for a given seed must never change, and tests check this.
Layout deal(const Variant& variant, Seed seed);

}  // namespace steward::timeline
