#include "rules/revival/purchase.hpp"

#include <algorithm>
#include <tuple>

namespace steward::revival {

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
  return std::ranges::min(baskets(offers, budget), [by](const Basket& one, const Basket& other) {
    if (one.haul != other.haul) return beats(one.haul, other.haul, by);
    return std::tie(one.versatile_cards, one.cost) < std::tie(other.versatile_cards, other.cost);
  });
}

}  // namespace steward::revival
