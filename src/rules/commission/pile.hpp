// Helpers that find, remove and move the cards of a pile.
#pragma once

#include <algorithm>

#include "rules/commission/terms.hpp"

namespace steward::commission {

inline bool holds(const Pile& pile, CardId card) {
  return std::ranges::find(pile, card) != pile.end();
}

// Removes the topmost copy of the card. Returns false if there is none.
inline bool take(Pile& pile, CardId card) {
  const auto found = std::ranges::find(pile, card);
  if (found == pile.end()) return false;
  pile.erase(found);
  return true;
}

template <class Item>
Item take_at(std::vector<Item>& row, std::size_t index) {
  Item item = std::move(row[index]);
  row.erase(row.begin() + static_cast<std::ptrdiff_t>(index));
  return item;
}

// Moves the top `count` cards, or all that there are, to the bottom of another pile.
inline void move_top(Pile& from, std::size_t count, Pile& to) {
  const auto last = from.begin() + static_cast<std::ptrdiff_t>(std::min(count, from.size()));
  to.insert(to.end(), from.begin(), last);
  from.erase(from.begin(), last);
}

inline void move_all(Pile& from, Pile& to) {
  move_top(from, from.size(), to);
}

}  // namespace steward::commission
