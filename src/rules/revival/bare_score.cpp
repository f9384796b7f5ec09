#include "rules/revival/bare_score.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/terms.hpp"

namespace steward::revival {

bool bonus_lacks_partner(const TopRow& top) {
  return top.multiplier != partner_multiplier && top.total() > top.character + booster_points;
}

int disasters_to_wipe(std::size_t resources, const HouseRules& rules) {
  const int count = static_cast<int>(resources);
  return disaster_wipes(rules) == DisasterWipes::one ? count : std::min(count, 1);
}

BareScore bare_score(BareSide side, const HouseRules& rules) {
  const int impact = side.tally.impact();
  if (side.disasters * disaster_cost > impact) {
    throw refused("overspent",
                  fmt::format("an Impact of {} cannot pay for {}, at {} each", impact,
                              counted(side.disasters, "Disaster"), disaster_cost),
                  fmt::format("play at most {}", impact / disaster_cost));
  }
  std::ranges::sort(side.resources);
  const auto offers = mapped(side.resources, [](int value) { return Offer{.cost = value, .value = value}; });
  const auto best =
      best_basket_before(side.disasters, offers, impact, winner_by(rules), rules.is_on(Rule::hold_back));
  if (!best) {
    const int needed = needed_before_disasters(offers, impact, false);
    const int left = impact - std::accumulate(side.resources.begin(), side.resources.begin() + needed, 0);
    throw refused(
        "held-back",
        fmt::format(
            "{} is left for {}: Resources come first, and buying {} takes at least {} of the {} Impact",
            left == 0 ? "nothing" : fmt::format("only {} Impact", left), counted(side.disasters, "Disaster"),
            needed, impact - left, impact),
        fmt::format("play {}, or let players buy less to pay for one with ",
                    left < disaster_cost ? "no Disaster" : fmt::format("at most {}", left / disaster_cost)) +
            option("rule", "hold-back=true"));
  }

  BareScore score{.side = side, .haul = best->haul + Haul{.impact = impact}};
  for (std::size_t i = 0; i < offers.size(); ++i) {
    if (best->picks[i]) score.bought.push_back(offers[i].value);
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
