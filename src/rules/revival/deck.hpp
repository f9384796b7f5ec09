#pragma once

#include <algorithm>
#include <vector>

#include "rules/core/format.hpp"
#include "rules/revival/card.hpp"

namespace steward::revival {

// A deck whose cards are all in one Catalog, with one entry for each copy.
struct Deck {
  Format format = Format::basic;
  std::vector<CardId> cards;
  std::vector<CardId> field_events;  // a separate stack, outside the deck's size
};

// Returns the deck with its cards sorted in the catalog's order.
inline Deck in_order(Deck deck) {
  std::ranges::sort(deck.cards);
  std::ranges::sort(deck.field_events);
  return deck;
}

}  // namespace steward::revival
