// Scores one player's side of a game from the numbers on the cards alone, without a catalog.
#pragma once

#include <optional>
#include <vector>

#include "rules/core/house_rules.hpp"
#include "rules/revival/purchase.hpp"

namespace steward::revival {

struct BareSide {
  Tally tally;
  std::vector<int> resources;  // the values of the listed Resources that the player holds: six at most
  int disasters = 0;           // how many Disasters the player pays for
  std::vector<int> wiped;      // the values of the Resources that the opponent's Disasters remove
  // The values of the Resources that the player laid. If they are not given, the best purchase is taken.
  std::optional<std::vector<int>> bought;
  std::optional<int> cost;     // what those cost together, if a Field Event changes that
  std::vector<int> versatile;  // the values among them that Versatile cards stand for
};

struct BareScore {
  BareSide side;
  std::vector<int> bought;  // the values of the purchase, the lowest first
  Haul haul;                // what is left after the opponent's Disasters
};

// Returns whether the top row has a bonus that needs a Partner, but no Partner. Every bonus except a
// Booster's requires a card in the Partner's place.
bool bonus_lacks_partner(const TopRow& top);

// Scores the purchase. Throws an Error if it or the Disasters cannot be paid for, or if a wiped Resource was
// not bought or is a Versatile card.
BareScore bare_score(BareSide side, const HouseRules& rules);

// Returns the fewest Disasters that can wipe out this many Resources.
int disasters_to_wipe(std::size_t resources, const HouseRules& rules);

}  // namespace steward::revival
