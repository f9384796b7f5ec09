#include "rules/revival/purchase.hpp"

#include <algorithm>
#include <tuple>

namespace steward::revival {
namespace {

Basket best_among(const std::vector<Basket>& choices, WinnerBy by) {
  return std::ranges::min(choices, [by](const Basket& one, const Basket& other) {
    if (one.haul != other.haul) return beats(one.haul, other.haul, by);
    return std::tie(one.versatile_cards, one.cost) < std::tie(other.versatile_cards, other.cost);
  });
}

}  // namespace

std::vector<Basket> baskets(std::span<const Offer> offers, int budget) {
  std::vector<Basket> all(1);
  all.reserve(std::size_t{1} << offers.size());
  for (std::size_t position = 0; position < offers.size(); ++position) {
    const Offer& offer = offers[position];
    for (std::size_t i = 0, without = all.size(); i < without; ++i) {
      Basket basket = all[i];
      basket.picks.set(position);
      basket.cost += offer.cost;
      basket.haul = basket.haul + Haul{.count = 1, .value = offer.value};
      basket.versatile_cards += offer.rivals.any() ? 1 : 0;
      const bool supplied = static_cast<int>((basket.picks & offer.rivals).count()) <= offer.versatile_cards;
      if (basket.cost <= budget && supplied) all.push_back(basket);
    }
  }
  return all;
}

Basket best_basket(std::span<const Offer> offers, int budget, WinnerBy by) {
  return best_among(baskets(offers, budget), by);
}

int needed_before_disasters(std::span<const Offer> offers, int impact, bool hold_back) {
  return hold_back ? 0 : best_basket(offers, impact, WinnerBy::count).haul.count;
}

std::optional<Basket> best_basket_before(int disasters, std::span<const Offer> offers, int impact,
                                         WinnerBy by, bool hold_back) {
  const int budget = impact - disasters * disaster_cost;
  const int needed = disasters == 0 ? 0 : needed_before_disasters(offers, impact, hold_back);
  std::vector<Basket> allowed = baskets(offers, budget);
  std::erase_if(allowed, [&](const Basket& basket) { return basket.haul.count < needed; });
  if (budget < 0 || allowed.empty()) return std::nullopt;
  return best_among(allowed, by);
}

}  // namespace steward::revival
