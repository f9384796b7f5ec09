#include "rules/revival/bare_score.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <string>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/terms.hpp"

namespace steward::revival {

namespace {

int sum_of(std::span<const int> values) {
  return std::accumulate(values.begin(), values.end(), 0);
}

std::string sum_text(const std::vector<int>& values) {
  return values.empty() ? "nothing"
                        : join(mapped(values, [](int one) { return std::to_string(one); }), " + ");
}

std::vector<Offer> offers_of(const BareSide& side) {
  return mapped(side.resources, [](int value) { return Offer{.cost = value, .value = value}; });
}

Error bought_too_few(const BareSide& side) {
  const int impact = side.tally.impact();
  const int needed = needed_before_disasters(offers_of(side), impact, false);
  const int left = impact - sum_of(std::span(side.resources).first(needed));
  if (left >= side.disasters * disaster_cost) {
    return refused("held-back",
                   fmt::format("Resources come before Disasters, and the player could buy {}", needed),
                   "buy that many, or let players buy less with " + option("rule", "hold-back=true"));
  }
  return refused(
      "held-back",
      fmt::format("{} is left for {}: Resources come first, and buying {} takes at least {} of the {} Impact",
                  left == 0 ? "nothing" : fmt::format("only {} Impact", left),
                  counted(side.disasters, "Disaster"), needed, impact - left, impact),
      fmt::format("play {}, or let players buy less to pay for one with ",
                  left < disaster_cost ? "no Disaster" : fmt::format("at most {}", left / disaster_cost)) +
          option("rule", "hold-back=true"));
}

void require_disasters_paid(const BareSide& side, int spent) {
  const int left = side.tally.impact() - spent;
  if (side.disasters * disaster_cost <= left) return;
  throw refused(
      "overspent",
      fmt::format(
          "{} cannot pay for {}, at {} each",
          spent == 0 ? fmt::format("an Impact of {}", left) : fmt::format("the {} Impact that is left", left),
          counted(side.disasters, "Disaster"), disaster_cost),
      left < disaster_cost ? "play no Disaster" : fmt::format("play at most {}", left / disaster_cost));
}

std::vector<int> best_purchase(const BareSide& side, const HouseRules& rules) {
  require_disasters_paid(side, 0);
  const auto best = best_basket_before(side.disasters, offers_of(side), side.tally.impact(), winner_by(rules),
                                       rules.is_on(Rule::hold_back));
  if (!best) throw bought_too_few(side);
  std::vector<int> bought;
  for (std::size_t i = 0; i < side.resources.size(); ++i) {
    if (best->picks[i]) bought.push_back(side.resources[i]);
  }
  return bought;
}

std::vector<int> checked_purchase(const BareSide& side, const HouseRules& rules) {
  std::vector<int> bought = side.bought.value();
  std::ranges::sort(bought);
  const int impact = side.tally.impact();
  const int cost = side.cost.value_or(sum_of(bought));
  if (cost > impact) {
    throw refused(
        "overspent",
        fmt::format("the Resources ({}) cost {}, and the Impact is only {}", sum_text(bought), cost, impact),
        fmt::format("take back Resources that cost at least {}", cost - impact));
  }
  if (!side.resources.empty() && !std::ranges::includes(side.resources, bought)) {
    throw refused("not-in-deck",
                  fmt::format("the purchase, {}, is not among the Resources held, {}", sum_text(bought),
                              sum_text(side.resources)),
                  "check the numbers, or give only those that were bought");
  }
  require_disasters_paid(side, cost);
  if (side.disasters > 0 &&
      std::ssize(bought) < needed_before_disasters(offers_of(side), impact, rules.is_on(Rule::hold_back)))
    throw bought_too_few(side);
  return bought;
}

}  // namespace

bool bonus_lacks_partner(const TopRow& top) {
  return top.multiplier != partner_multiplier && top.total() > top.character + booster_points;
}

int disasters_to_wipe(std::size_t resources, const HouseRules& rules) {
  const int count = static_cast<int>(resources);
  return disaster_wipes(rules) == DisasterWipes::one ? count : std::min(count, 1);
}

BareScore bare_score(BareSide side, const HouseRules& rules) {
  std::ranges::sort(side.resources);
  BareScore score{.side = side,
                  .bought = side.bought ? checked_purchase(side, rules) : best_purchase(side, rules)};
  score.haul = {static_cast<int>(score.bought.size()), sum_of(score.bought), side.tally.impact()};
  for (const int value : side.wiped) {
    if (std::ranges::count(side.wiped, value) > std::ranges::count(score.bought, value)) {
      throw refused("wrong-target",
                    fmt::format("no Resource worth {} is there to wipe out: the {}purchase is {}", value,
                                side.bought ? "" : "best ", sum_text(score.bought)),
                    side.bought ? "give the values of Resources that were bought"
                                : "if the player bought others, give those as the purchase");
    }
    if (std::ranges::count(joined(side.wiped, side.versatile), value) >
        std::ranges::count(score.bought, value)) {
      throw refused("wrong-target",
                    fmt::format("the {} is a Versatile card, which no Disaster can wipe out", value),
                    "leave it out");
    }
    score.haul = score.haul + Haul{.count = -1, .value = -value};
  }
  return score;
}

}  // namespace steward::revival
