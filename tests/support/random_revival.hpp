// Seeded Rise of Revival catalogs of different sizes and prices, and legal decks drawn from them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "rules/revival/deck_rules.hpp"
#include "support/card_maker.hpp"

namespace steward::testing {

class RandomRevival : CardMaker {
 public:
  // How many different cards. Where that is empty, chance decides.
  struct Sizes {
    std::optional<int> resources;
    std::optional<int> partners;
    std::optional<int> locations;
    int characters;
    int actions;
  };
  // 300 cards that Basic allows, and 40 Locations.
  static constexpr Sizes large{170, 44, 40, 40, 40};

  explicit RandomRevival(Seed seed, Sizes sizes = {.characters = 6, .actions = 8}) : CardMaker(seed) {
    const int dearest = between(6, 20);
    add("resource", sizes.resources.value_or(between(10, 30)), [&] {
      return Fields{value(0, dearest), kind()};
    });
    add("partner", sizes.partners.value_or(between(3, 8)), [] { return Fields{}; });
    add("power-up", 6, [] { return Fields{}; });
    add("location", sizes.locations.value_or(between(4, 12)), [&] {
      return Fields{some("partners", "partner", between(0, 3)), some("resources", "resource", 6)};
    });
    add("champion", 2, [&] { return Fields{{"bonus", {"5"}}, some("locations", "location", 2)}; });
    add("legend", 1, [&] { return Fields{{"bonus", {"10"}}, some("locations", "location", 1)}; });
    add("character", sizes.characters, [&] {
      return Fields{value(1, 6), some("partners", "partner", between(0, 2))};
    });
    add("character", 3, [&] {
      return Fields{value(2, 6), {"metal", {between(0, 1) == 0 ? "gold" : "silver"}}};
    });
    add("booster", 2, [&] { return Fields{some("characters", "character", 3)}; });
    add("action", sizes.actions, [&] {
      return Fields{value(1, 6), some("power_ups", "power-up", between(0, 2))};
    });
    add("super-action", 2, [&] { return Fields{value(7, 10), some("power_ups", "power-up", 3)}; });
    add("change-of-plans", 1, [] { return Fields{}; });
    add("versatile", 7, [&] { return Fields{kind()}; });
    add("disaster", 7, [&] { return Fields{kind()}; });
    const std::vector<std::string> effects{"impact +3",    "impact -30",   "cost a -4",   "cost b +2",
                                           "bar disaster", "bar resource", "bar action",  "bar character",
                                           "bar power-up", "bar partner",  "bar booster", "bar versatile"};
    add("field-event", 2, [&] { return Fields{{"effects", {random().pick(effects)}}}; });
    add("field-event", 6, [] { return Fields{}; });
    catalog_ = revival::Catalog(cards());
  }

  const revival::Catalog& catalog() const { return catalog_; }

  revival::Deck deck(revival::Format format) {
    using enum revival::CardType;
    const bool basic = format == revival::Format::basic;
    revival::Deck deck{.format = format};
    const auto draw = [&](revival::CardTypes types, int count) {
      for (const revival::CardId card : shuffled(format, types, count)) deck.cards.push_back(card);
    };
    draw({location}, 3);
    draw({character}, basic ? between(1, 3) : 3);
    draw(revival::partner_types, basic ? between(0, 3) : 3);
    draw(revival::action_types, basic ? 1 : between(3, 5));
    for (const revival::CardId main : action_roles(deck, catalog_).main) {
      for (const revival::CardId needed : catalog_[main].power_ups) {
        if (std::ranges::count(deck.cards, needed) == 0) deck.cards.push_back(needed);
      }
    }
    draw({booster, change_of_plans}, between(1, 3));
    const auto is_held = [&](revival::CardId card) { return std::ranges::count(deck.cards, card) > 0; };
    for (const revival::CardId card : std::vector(deck.cards)) {
      const auto boosters = boosters_for(card, catalog_, {});
      if (!basic && !boosters.empty() && std::ranges::none_of(boosters, is_held))
        deck.cards.push_back(boosters.front());
    }
    draw({versatile}, between(0, 7));
    draw({disaster}, between(0, 4));
    while (std::ssize(deck.cards) < revival::standard_size(format))
      draw({resource}, std::min(8, revival::standard_size(format) - static_cast<int>(deck.cards.size())));
    deck.field_events = shuffled(format, {field_event}, between(0, 5));
    return deck;
  }

 private:
  std::vector<revival::CardId> shuffled(revival::Format format, revival::CardTypes types, int most) {
    std::vector<revival::CardId> cards;
    for (std::uint32_t i = 0; i < catalog_.size(); ++i) {
      const revival::Card& card = catalog_[revival::CardId{i}];
      if (types.has(card.type) && allowed_in(format, card)) cards.push_back(revival::CardId{i});
    }
    random().shuffle(cards);
    cards.resize(std::min<std::size_t>(most, cards.size()));
    return cards;
  }

  revival::Catalog catalog_;
};

}  // namespace steward::testing
