// One side of a game, from the numbers on its cards alone.
#pragma once

#include <vector>

#include "rules/revival/purchase.hpp"

namespace steward::revival {

struct BareScore {
  Tally tally;
  std::vector<int> bought;  // the values of the best purchase, the lowest first
  Haul haul;
};

// Every bonus but a Booster's comes with the card in the Partner's place.
bool bonus_lacks_partner(const TopRow& top);

// `resources` are the values of the listed Resources that the player holds: six at most.
BareScore bare_score(const Tally& tally, std::vector<int> resources, WinnerBy by);

}  // namespace steward::revival
