// Where the cards lie, and how they get from one place to another.
#pragma once

#include <map>
#include <vector>

#include "base/random.hpp"
#include "rules/timeline/variant.hpp"

namespace steward::timeline {

// The top card is the last.
using Pile = std::vector<Label>;

struct Spot {
  enum class Kind { column, waste, stock, timeline };

  Kind kind = Kind::timeline;
  std::size_t index = 0;  // of a column or a Waste pile, from 0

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

// Of the top card of `from`.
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

  // Null for the Timeline, and for a column or Waste pile that the game does not have.
  const Pile* pile(Spot spot) const;
  // The columns, the Waste piles and the Stock.
  std::vector<Spot> sources() const;
  int row_length(Letter letter) const;
  int cards_placed() const;
  int cards_left() const;

  // Asks no questions: Game is the referee.
  void carry_out(const Move& move);
};

// What a seed deals is pinned by tests, and must never change.
Layout deal(const Variant& variant, Seed seed);

}  // namespace steward::timeline
