#include "rules/revival/bare_score.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::revival {

bool bonus_lacks_partner(const TopRow& top) {
  return top.multiplier != partner_multiplier && top.total() > top.character + booster_points;
}

BareScore bare_score(BareSide side, WinnerBy by) {
  const int impact = side.tally.impact();
  const int budget = impact - side.disasters * disaster_cost;
  if (budget < 0) {
    throw refused("overspent",
                  fmt::format("an Impact of {} cannot pay for {}, at {} each", impact,
                              counted(side.disasters, "Disaster"), disaster_cost),
                  fmt::format("play at most {}", impact / disaster_cost));
  }
  std::ranges::sort(side.resources);
  const auto offers = mapped(side.resources, [](int value) { return Offer{.cost = value, .value = value}; });
  const Basket best = best_basket(offers, budget, by);

  BareScore score{.side = side, .haul = best.haul + Haul{.impact = impact}};
  for (std::size_t i = 0; i < offers.size(); ++i) {
    if (best.picks[i]) score.bought.push_back(offers[i].value);
  }
  for (const int value : side.wiped) {
    if (std::ranges::count(side.wiped, value) > std::ranges::count(score.bought, value)) {
      const auto values = mapped(score.bought, [](int one) { return std::to_string(one); });
      throw refused("wrong-target",
                    fmt::format("no Resource worth {} is there to wipe out: the best purchase is {}", value,
                                values.empty() ? "nothing" : join(values, " + ")),
                    "if the player bought others, list only those as their Resources");
    }
    score.haul = score.haul + Haul{.count = -1, .value = -value};
  }
  return score;
}

}  // namespace steward::revival
