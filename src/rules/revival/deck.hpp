#pragma once

#include <vector>

#include "rules/revival/card.hpp"
#include "rules/core/format.hpp"

namespace steward::revival {

// A deck whose cards are all in one Catalog, with one entry for each copy.
struct Deck {
  Format format = Format::basic;
  std::vector<CardId> cards;
  std::vector<CardId> field_events;  // a separate stack, outside the deck's size
};

}  // namespace steward::revival
