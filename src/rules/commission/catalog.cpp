#include "rules/commission/catalog.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/commission/card_schema.hpp"

namespace steward::commission {

bool Card::has(Verb verb) const {
  return std::ranges::count(effects, verb, &Effect::verb) > 0;
}

bool Card::fits(const Effect& effect) const {
  if (effect.up_to && recovery_cost > *effect.up_to) return false;
  if (effect.who == Who::jewish) return ethnicity == Ethnicity::jewish;
  if (effect.who == Who::gentile) return ethnicity == Ethnicity::gentile;
  if (effect.who == Who::keyword) return std::ranges::count(keywords, effect.keyword) > 0;
  return is_person();
}

std::optional<Card> card_of(const CardRecord& record) {
  const auto type = card_types.find(record.type);
  if (!type) return std::nullopt;
  const auto word = [&](const auto& choices, std::string_view field) {
    return record.find(field) == nullptr ? std::nullopt : choices.find(record.text(field));
  };
  Card card{.name = record.name,
            .type = *type,
            .copies = std::clamp(record.number("copies").value_or(1), 1, limits::copies),
            .mature = record.flag("mature"),
            .faith = record.number("faith"),
            .wisdom = record.number("wisdom"),
            .resistance = record.number("resistance").value_or(0),
            .recovery_cost = record.number("recovery_cost").value_or(0),
            .ethnicity = word(ethnicities, "ethnicity"),
            .kind = word(blessing_kinds, "kind"),
            .period = word(periods, "period"),
            .tone = word(tones, "tone"),
            .text = std::string(record.text("text"))};
  for (const std::string& keyword : record.list("keywords")) card.keywords.push_back(card_key(keyword));
  for (const std::string& text : record.list("effects")) {
    try {
      card.effects.push_back(parse_effect(text));
    } catch (const Error&) {
      continue;
    }
  }
  card.missing = card_schema().find(card_types[*type])->missing_from(record);
  return card;
}

Catalog::Catalog(const CardSet& set) : name_(set.name), partial_(set.partial), invented_(set.invented) {
  for (const CardType type : card_types.values())
    cards_.push_back({.name = fmt::format("an unseen {}", card_titles[type]), .type = type});
  for (const CardRecord& record : set.cards) {
    auto card = card_of(record);
    if (!card) continue;
    const CardId id = ids_.emplace_back(static_cast<CardId>(cards_.size()));
    cards_.push_back(std::move(*card));
    by_key_.emplace(card_key(record.name), id);
    for (const std::string& alias : record.list("aliases")) by_key_.emplace(card_key(alias), id);
  }
  std::ranges::stable_sort(ids_, {}, [this](CardId id) -> const std::string& { return (*this)[id].name; });
}

std::optional<CardId> Catalog::find(std::string_view name) const {
  const auto found = by_key_.find(card_key(name));
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

CardId Catalog::require(std::string_view name) const {
  if (const auto id = find(name)) return *id;
  NearestName nearest(name);
  for (const CardId id : ids_) nearest.consider((*this)[id].name);
  throw refused("unknown-card", in_quotes(name) + " is not in the catalog",
                nearest.best() ? fmt::format("did you mean {}?", *nearest.best())
                               : "check the name with " + suggest("catalog show") + ", or add the card");
}

CardId Catalog::require(std::string_view name, CardType type) const {
  const CardId id = require(name);
  if (const Card& card = (*this)[id]; card.type != type) {
    throw refused("wrong-type", fmt::format("{} is among the {}", card.name, card_plurals[card.type]),
                  fmt::format("name one of the {}", card_plurals[type]));
  }
  return id;
}

void Catalog::require_complete(CardId id) const {
  const Card& card = (*this)[id];
  if (card.missing.empty()) return;
  throw refused("incomplete-card",
                fmt::format("the catalog gives {} no {}", card.name,
                            or_list({card.missing.begin(), card.missing.end()})),
                "copy what is missing from the card");
}

std::vector<std::string> Catalog::names(const Pile& pile) const {
  return mapped(pile, [&](CardId id) { return (*this)[id].name; });
}

}  // namespace steward::commission
