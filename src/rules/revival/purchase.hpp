// Chooses the Resources to buy with a player's Impact. Buying the cheapest first gives the best count but not
// the best value, and a Location lists only six Resources, so every combination is tried.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "rules/revival/card.hpp"
#include "rules/revival/scoring.hpp"

namespace steward::revival {

// A set of positions in a list of offers.
using Picks = std::bitset<resources_per_location>;

struct Offer {
  int cost = 0;
  int value = 0;
  // These are set for a Resource that only a Versatile card can supply. `rivals` marks this offer and the
  // earlier ones that need the same Versatile cards, and `versatile_cards` is how many of those cards the
  // player has.
  Picks rivals;
  int versatile_cards = 0;
};

struct Basket {
  Picks picks;
  int cost = 0;
  Haul haul;  // its Impact is left at 0
  int versatile_cards = 0;
};

// Returns every combination of offers that fits the budget, with the empty one first.
std::vector<Basket> baskets(std::span<const Offer> offers, int budget);

// Returns the purchase with the best haul. Ties go to the one that uses the fewest Versatile cards, and then
// to the cheapest.
Basket best_basket(std::span<const Offer> offers, int budget, WinnerBy by);

// Returns how many Resources a player must buy before playing a Disaster: as many as this Impact can pay for,
// or 0 if the house rule hold-back is on. Any purchase of that many will do.
int needed_before_disasters(std::span<const Offer> offers, int impact, bool hold_back);
// Returns the best purchase after which this many Disasters are still allowed and affordable, if there is
// one.
std::optional<Basket> best_basket_before(int disasters, std::span<const Offer> offers, int impact,
                                         WinnerBy by, bool hold_back);

}  // namespace steward::revival
