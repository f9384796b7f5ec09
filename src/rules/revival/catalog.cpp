#include "rules/revival/catalog.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/names.hpp"
#include "rules/revival/card_schema.hpp"

namespace steward::revival {
namespace {

std::vector<std::string_view> missing_fields(CardType type, const CardRecord& record) {
  return card_schema().find(card_types[type])->missing_from(record);
}

}  // namespace

Catalog::Catalog(const CardSet& set)
    : entries_(set.cards.size()), partial_(set.partial), invented_(set.invented) {
  for (const CardRecord& record : set.cards) {
    const CardId id = add(record.name, card_types.find(record.type).value());
    for (const CardRecord* printing : record.printings()) add_printing(id, *printing);
  }
  for (const Restriction& restriction : set.restrictions)
    restrictions_.emplace(card_key(restriction.card), restriction);
  for (std::uint32_t i = 0; i < set.cards.size(); ++i) fill_in(CardId{i}, set.cards[i]);
  for (Card& card : cards_) {
    for (FieldEffect& effect : card.effects) {
      if (effect.kind == FieldEffect::Kind::cost) effect.priced = find_resource_type(effect.resource_type);
    }
  }
}

CardId Catalog::add(std::string_view name, CardType type) {
  const auto id = static_cast<CardId>(cards_.size());
  cards_.push_back({.name = std::string(name), .type = type, .missing = missing_fields(type, {})});
  by_key_.emplace(card_key(name), id);
  return id;
}

void Catalog::add_printing(CardId id, const CardRecord& printing) {
  for (const std::string& alias : printing.list("aliases")) by_key_.emplace(card_key(alias), id);
  // Spaces are significant in an id. Otherwise "2 12", which is two copies of card 12, would match card 212.
  if (!printing.text("id").empty()) {
    const auto [numbered, fresh] = by_id_.emplace(person_key(printing.text("id")), id);
    if (numbered->second != id) numbered->second.reset();
  }
  const std::string_view set = printing.text("set");
  if (set.empty()) return;
  std::vector<std::string>& sets = cards_[static_cast<std::size_t>(id)].sets;
  if (std::ranges::count(sets, set) == 0) sets.emplace_back(set);
  for (const std::string_view number : {std::string_view(), printing.text("id")}) {
    by_name_and_set_.emplace(card_key(fmt::format("{} [{}] {}", printing.name, set, number)), id);
    by_name_and_set_.emplace(card_key(fmt::format("{} ({}) {}", printing.name, set, number)), id);
  }
}

void Catalog::fill_in(CardId id, const CardRecord& record) {
  Card card = (*this)[id];  // a copy, as resolve() may grow cards_
  const std::size_t known = cards_.size();
  card.value = record.number("value").value_or(record.number("bonus").value_or(0));
  if (record.find("metal") != nullptr) card.metal = metals.find(record.text("metal"));
  if (const std::string_view type = record.text("resource_type"); !type.empty()) {
    if (!find_resource_type(type)) resource_types_.emplace_back(type);
    card.resource_type = find_resource_type(type);
  }
  card.partners = resolve(record.list("partners"), CardType::partner);
  card.resources = resolve(record.list("resources"), CardType::resource);
  card.locations = resolve(record.list("locations"), CardType::location);
  card.power_ups = resolve(record.list("power_ups"), CardType::power_up);
  card.characters = resolve(record.list("characters"), CardType::character);
  for (const std::string& effect : record.list("effects"))
    card.effects.push_back(parse_field_effect(effect).value());
  card.text = record.text("text");
  card.missing = missing_fields(card.type, record);
  card.place = record.place;
  for (std::size_t named = known; named < cards_.size(); ++named) cards_[named].place = record.place;
  cards_[static_cast<std::size_t>(id)] = std::move(card);
}

std::vector<CardId> Catalog::resolve(std::span<const std::string> names, CardType implied) {
  std::vector<CardId> ids;
  for (const std::string& name : names) {
    const auto known = find(name);
    ids.push_back(known ? *known : add(name, implied));
  }
  return ids;
}

std::vector<CardId> Catalog::of_type(CardType type) const {
  std::vector<CardId> ids;
  for (std::uint32_t i = 0; i < cards_.size(); ++i) {
    if (cards_[i].type == type) ids.push_back(CardId{i});
  }
  return ids;
}

std::optional<CardId> Catalog::find(std::string_view name) const {
  const auto found = by_key_.find(card_key(name));
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<CardId> Catalog::find_listed(std::string_view text) const {
  if (const auto named = find(text); named || (by_id_.empty() && by_name_and_set_.empty())) return named;
  if (const auto found = by_id_.find(person_key(text)); found != by_id_.end()) return found->second;
  const auto found = by_name_and_set_.find(card_key(text));
  return found == by_name_and_set_.end() ? std::nullopt : std::optional(found->second);
}

const Restriction* Catalog::restriction_on(std::string_view name, Format format) const {
  const Restriction* tightest = nullptr;
  if (restrictions_.empty()) return tightest;
  for (auto [entry, end] = restrictions_.equal_range(card_key(name)); entry != end; ++entry) {
    const Restriction& one = entry->second;
    if (one.format.value_or(format) == format && (tightest == nullptr || one.copies < tightest->copies))
      tightest = &one;
  }
  return tightest;
}

std::optional<std::string> Catalog::nearest(std::string_view name) const {
  NearestName nearest(name);
  for (const Card& card : cards_) nearest.consider(card.name);
  return nearest.best();
}

std::optional<ResourceType> Catalog::find_resource_type(std::string_view name) const {
  const std::string key = card_key(name);
  for (std::size_t i = 0; i < resource_types_.size(); ++i) {
    if (card_key(resource_types_[i]) == key) return static_cast<ResourceType>(i);
  }
  return std::nullopt;
}

}  // namespace steward::revival
