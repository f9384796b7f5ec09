// The cards that a deck may be made of, and the way from some of them to a legal deck.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "rules/revival/deck_rules.hpp"
#include "rules/revival/terms.hpp"

namespace steward::analysis {

// How many copies somebody owns.
using Collection = std::map<revival::CardId, int>;

class Pool {
 public:
  // Without a collection, every card that has an entry in the catalog. A card with missing fields is never in
  // a pool, nor are more copies than a deck may hold.
  Pool(const revival::Terms& terms, revival::DeckRules rules, const std::optional<Collection>& owned);

  const revival::Terms& terms() const { return terms_; }
  const revival::DeckRules& rules() const { return rules_; }
  int deck_size() const { return rules_.size(terms_.format); }

  int copies(revival::CardId card) const { return copies_[static_cast<std::size_t>(card)]; }
  // Whether a copy is left that this deck does not hold.
  bool has_spare(const revival::Deck& deck, revival::CardId card) const;
  // Each different card of these types.
  std::vector<revival::CardId> of(revival::CardTypes types) const;
  // Whether the pool also has what a deck must hold along with this card.
  bool is_usable(revival::CardId card) const;
  // The Power-Ups and Boosters that the deck must hold, and does not.
  std::vector<revival::CardId> needs_of(const revival::Deck& deck) const;
  bool is_legal(const revival::Deck& deck) const;

  // Adds what the rules ask for, and then fills the deck. It takes the `wanted` copies first, in their order.
  // If no legal deck can be made, this is the nearest, and its faults say what is lacking.
  revival::Deck completed(revival::Deck deck, std::vector<revival::CardId> wanted) const;

 private:
  void add_to_stock(revival::CardTypes types);
  int fill_quota(revival::Deck& deck, const revival::Quota& quota,
                 std::vector<revival::CardId>& wanted) const;
  bool has_room(const revival::Deck& deck, revival::CardId card) const;
  int count(const revival::Deck& deck, revival::CardTypes types) const;

  revival::Terms terms_;
  revival::DeckRules rules_;
  std::vector<int> copies_;
  std::vector<revival::CardId> stock_;  // enough copies to fill any deck, the most harmless first
};

// Takes one copy out. False if there is none.
bool remove_one(std::vector<revival::CardId>& cards, revival::CardId card);

}  // namespace steward::analysis
