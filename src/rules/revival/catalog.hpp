// The Rise of Revival cards that the program knows, with their references resolved.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "rules/core/card_record.hpp"
#include "rules/revival/card.hpp"

namespace steward::revival {

class Catalog {
 public:
  // Stands for having no catalog: no card is known, and any card may exist.
  Catalog() = default;

  // Builds the catalog from a set that check_cards has passed; a card's id is its position in the set. A card
  // that a partial set only refers to is added at the end, with the type that the reference implies and its
  // other fields missing.
  explicit Catalog(const CardSet& set);

  const Card& operator[](CardId id) const { return cards_[static_cast<std::size_t>(id)]; }
  std::size_t size() const { return cards_.size(); }
  bool empty() const { return cards_.empty(); }
  std::vector<CardId> of_type(CardType type) const;

  // Returns whether the card has an entry of its own, and is not merely referred to by a partial catalog.
  bool has_entry(CardId id) const { return static_cast<std::size_t>(id) < entries_; }

  // Finds a card by name or alias, in any spelling (see card_key).
  std::optional<CardId> find(std::string_view name) const;
  // Finds a card as a deck list may give it: by name or alias, by id, or by name with its set in brackets.
  std::optional<CardId> find_listed(std::string_view text) const;
  // Returns the card name that an unknown name was probably meant to be.
  std::optional<std::string> nearest(std::string_view name) const;

  std::optional<ResourceType> find_resource_type(std::string_view name) const;
  const std::string& name_of(ResourceType type) const {
    return resource_types_[static_cast<std::size_t>(type)];
  }

  // Returns the tightest restriction on the card of this name, or null. Every restriction in the CardSet
  // counts, whatever its dates.
  const Restriction* restriction_on(std::string_view name, Format format) const;

  // Returns whether cards may exist that the catalog does not list.
  bool partial() const { return partial_; }
  bool invented() const { return invented_; }

 private:
  CardId add(std::string_view name, CardType type);
  void add_printing(CardId id, const CardRecord& printing);
  void fill_in(CardId id, const CardRecord& record);
  std::vector<CardId> resolve(std::span<const std::string> names, CardType implied);

  std::vector<Card> cards_;
  std::unordered_map<std::string, CardId> by_key_;
  std::unordered_map<std::string, std::optional<CardId>> by_id_;  // empty for an id that several sets use
  std::unordered_map<std::string, CardId> by_name_and_set_;
  std::unordered_multimap<std::string, Restriction> restrictions_;
  std::vector<std::string> resource_types_;
  std::size_t entries_ = 0;
  bool partial_ = true;
  bool invented_ = false;
};

}  // namespace steward::revival
