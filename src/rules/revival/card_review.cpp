// Finds cards whose entries are valid, but that no game can bring into play.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/revival/card_schema.hpp"
#include "rules/revival/catalog.hpp"

namespace steward::revival {
namespace {

struct Reach {
  std::vector<bool> listed;  // for each card, whether a Location or an Action lists it
  std::set<ResourceType> for_sale;
};

Reach reach_of(const Catalog& catalog) {
  Reach reach{std::vector<bool>(catalog.size())};
  const auto mark = [&](const std::vector<CardId>& ids) {
    for (const CardId id : ids) reach.listed[static_cast<std::size_t>(id)] = true;
  };
  for (std::uint32_t i = 0; i < catalog.size(); ++i) {
    const Card& card = catalog[CardId{i}];
    if (card.type == CardType::location) mark(card.partners);
    mark(card.resources);
    mark(card.power_ups);
    for (const CardId id : card.resources) reach.for_sale.insert(catalog[id].resource_type.value());
  }
  return reach;
}

// If the card can never be played, returns the reason and the fix.
std::optional<std::pair<std::string, std::string>> why_unplayable(CardId id, const Catalog& catalog,
                                                                  const Reach& reach) {
  const Card& card = catalog[id];
  const bool listed = reach.listed[static_cast<std::size_t>(id)];
  switch (card.type) {
    case CardType::partner:
    case CardType::resource:
      if (listed) return std::nullopt;
      return {{"no Location lists it", "add it to the Locations that print its name"}};
    case CardType::power_up:
      if (listed) return std::nullopt;
      return {{"no Action lists it", "add it to the Actions that print its name"}};
    case CardType::versatile:
    case CardType::disaster:
      if (reach.for_sale.contains(card.resource_type.value())) return std::nullopt;
      return {{"no Location lists a Resource of type " + in_quotes(catalog.name_of(*card.resource_type)),
               "check its resource_type"}};
    default: return std::nullopt;
  }
}

}  // namespace

void warn_of_unplayable_cards(const CardSet& set, Diagnostics& found) {
  const auto incomplete = [](const CardRecord& card) { return card.flag("incomplete"); };
  if (set.partial || found.has_errors() || std::ranges::any_of(set.cards, incomplete)) return;
  const Catalog catalog(set);
  const Reach reach = reach_of(catalog);
  for (std::uint32_t i = 0; i < set.cards.size(); ++i) {
    const CardRecord& card = set.cards[i];
    if (const auto why = why_unplayable(CardId{i}, catalog, reach)) {
      found.warning("never-playable", card.place,
                    fmt::format("{} can never be played: {}", card.name, why->first),
                    why->second + ", or mark the catalog `partial: true`");
    }
    for (const FieldEffect& effect : catalog[CardId{i}].effects) {
      if (effect.kind != FieldEffect::Kind::cost || catalog.find_resource_type(effect.resource_type))
        continue;
      found.warning(
          "idle-effect", card.place_of("effects"),
          fmt::format("{}: no Resource has the type {}", card.name, in_quotes(effect.resource_type)),
          "check its spelling");
    }
  }
}

}  // namespace steward::revival
