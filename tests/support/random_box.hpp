// A seeded box with one copy of each of 103 cards, and the deck that a player makes of it by the rulebook's
// list.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "rules/revival/deck_rules.hpp"
#include "support/card_maker.hpp"

namespace steward::testing {

class RandomBox : CardMaker {
 public:
  explicit RandomBox(Seed seed) : CardMaker(seed) {
    int kinds = 0;
    const auto next_kind = [&] { return kind(kinds++ % revival::resource_type_count); };
    add("resource", 30, [&] { return Fields{value(1, 14), next_kind()}; });
    add("partner", 10, [] { return Fields{}; });
    add("power-up", 14, [] { return Fields{}; });
    add("location", 12, [&] {
      return Fields{some("partners", "partner", 3), some("resources", "resource", 6)};
    });
    add("champion", 3, [&] { return Fields{{"bonus", {"5"}}, some("locations", "location", 2)}; });
    add("legend", 2, [&] { return Fields{{"bonus", {"10"}}, some("locations", "location", 2)}; });
    for (const char* metal : {"silver", "gold"})
      add("character", 1, [&] { return Fields{value(6, 6), {"metal", {metal}}}; });
    add("character", 7, [&] { return Fields{value(2, 5), some("partners", "partner", 1)}; });
    for (const int points : {1, 1, 2, 3, 4, 4, 5, 6})
      add("action", 1, [&] {
        return Fields{value(points, points), some("power_ups", "power-up", std::min(points, 2))};
      });
    for (const int points : {8, 9, 10, 11})
      add("super-action", 1, [&] { return Fields{value(points, points), some("power_ups", "power-up", 3)}; });
    add("change-of-plans", 3, [] { return Fields{}; });
    add("versatile", 4, [&] { return Fields{next_kind()}; });
    add("disaster", 4, [&] { return Fields{next_kind()}; });
    catalog_ = revival::Catalog(cards());
  }

  const revival::Catalog& catalog() const { return catalog_; }

  std::map<revival::CardId, int> owned() const {
    std::map<revival::CardId, int> all;
    for (std::uint32_t i = 0; i < catalog_.size(); ++i) all[revival::CardId{i}] = 1;
    return all;
  }

  // The Locations are drawn at random. This shares no code with the builder's own recipe.
  revival::Deck by_the_book() {
    using namespace revival;
    using enum CardType;
    Deck deck{Format::competitive};
    const auto take = [&](CardType type, int count, const auto& merit) {
      std::vector<CardId> all = catalog_.of_type(type);
      random().shuffle(all);
      std::ranges::stable_sort(all, std::greater(), merit);
      deck.cards.insert(deck.cards.end(), all.begin(), all.begin() + count);
    };
    const auto any = [](CardId) { return 0; };
    const auto points = [&](CardId card) { return catalog_[card].value; };
    const auto listings = [&](CardId card) {
      return std::ranges::count_if(catalog_.of_type(location), [&](CardId place) {
        return std::ranges::count(catalog_[place].partners, card) +
                   std::ranges::count(catalog_[place].resources, card) >
               0;
      });
    };
    take(location, 3, any);
    take(character, 3, [&](CardId card) { return catalog_[card].metal == Metal::gold ? 0 : points(card); });
    take(partner, 3, listings);
    take(super_action, 3, points);
    for (const CardId main : action_roles(deck, catalog_).main) {
      for (const CardId needed : catalog_[main].power_ups) {
        if (std::ranges::count(deck.cards, needed) == 0) deck.cards.push_back(needed);
      }
    }
    take(action, 3, [&](CardId card) { return -points(card); });
    take(change_of_plans, 3, any);
    take(versatile, 4, any);
    take(resource, standard_size(deck.format) - static_cast<int>(deck.cards.size()),
         [&](CardId card) { return 4 * listings(card) - points(card); });
    return deck;
  }

 private:
  revival::Catalog catalog_;
};

}  // namespace steward::testing
