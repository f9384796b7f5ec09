// One side of a game, from the numbers on its cards alone.
#pragma once

#include <vector>

#include "rules/core/house_rules.hpp"
#include "rules/revival/purchase.hpp"

namespace steward::revival {

struct BareSide {
  Tally tally;
  std::vector<int> resources;  // the values of the listed Resources that the player holds: six at most
  int disasters = 0;           // that the player pays for
  std::vector<int> wiped;      // the values of those that the opponent's Disasters take away
};

struct BareScore {
  BareSide side;
  std::vector<int> bought;  // the values of the best purchase, the lowest first
  Haul haul;                // after Disasters
};

// Every bonus but a Booster's comes with the card in the Partner's place.
bool bonus_lacks_partner(const TopRow& top);

// Throws an Error for Disasters that cannot be paid for, and for wiping out what was not bought.
BareScore bare_score(BareSide side, const HouseRules& rules);

// The fewest Disasters that can wipe out this many Resources.
int disasters_to_wipe(std::size_t resources, const HouseRules& rules);

}  // namespace steward::revival
