#include "rules/revival/bare_score.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace steward::revival {

bool bonus_lacks_partner(const TopRow& top) {
  return top.multiplier != partner_multiplier && top.total() > top.character + booster_points;
}

BareScore bare_score(const Tally& tally, std::vector<int> resources, WinnerBy by) {
  std::ranges::sort(resources);
  const auto offers = mapped(resources, [](int value) { return Offer{.cost = value, .value = value}; });
  const Basket best = best_basket(offers, tally.impact(), by);

  BareScore score{.tally = tally, .haul = best.haul + Haul{.impact = tally.impact()}};
  for (std::size_t i = 0; i < resources.size(); ++i) {
    if (best.picks[i]) score.bought.push_back(resources[i]);
  }
  return score;
}

}  // namespace steward::revival
