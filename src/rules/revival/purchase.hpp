// Spending Impact. Buying the cheapest first gets the count right and the value wrong, and a Location lists
// only six Resources, so every combination is tried.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "rules/revival/card.hpp"
#include "rules/revival/scoring.hpp"

namespace steward::revival {

// Positions in a list of offers.
using Picks = std::bitset<resources_per_location>;

struct Offer {
  int cost = 0;
  int value = 0;
  // For a Resource that only a Versatile card can supply: the offers so far that want the same Versatile
  // cards, this one included, and how many such cards there are.
  Picks rivals;
  int versatile_cards = 0;
};

struct Basket {
  Picks picks;
  int cost = 0;
  Haul haul;  // without Impact
  int versatile_cards = 0;
};

// Every combination within the budget, the empty one first.
std::vector<Basket> baskets(std::span<const Offer> offers, int budget);

// Among equals, the one with the fewest Versatile cards, and then the cheapest.
Basket best_basket(std::span<const Offer> offers, int budget, WinnerBy by);

// How many Resources a player must buy before playing a Disaster: as many as this Impact pays for, unless the
// house rule hold-back is on. Any purchase of that many will do.
int needed_before_disasters(std::span<const Offer> offers, int impact, bool hold_back);
// The best purchase that leaves this many Disasters allowed and paid for. Empty if there is none.
std::optional<Basket> best_basket_before(int disasters, std::span<const Offer> offers, int impact,
                                         WinnerBy by, bool hold_back);

}  // namespace steward::revival
