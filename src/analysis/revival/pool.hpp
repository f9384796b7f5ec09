// The cards available for building a deck, and how to complete a partial deck into a legal one.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "rules/revival/deck_rules.hpp"
#include "rules/revival/terms.hpp"

namespace steward::analysis {

// How many copies of each card somebody owns.
using Collection = std::map<revival::CardId, int>;

class Pool {
 public:
  // Without `owned`, the pool has every card with an entry in the catalog. It never has a card with missing
  // fields, or more copies of a card than a deck may hold.
  Pool(const revival::Terms& terms, revival::DeckRules rules, const std::optional<Collection>& owned);

  // Returns a pool with at least this many copies of every card, even one that a partial catalog only names.
  Pool with_at_least(int least) const;

  const revival::Terms& terms() const { return terms_; }
  const revival::DeckRules& rules() const { return rules_; }
  int deck_size() const { return rules_.size(terms_.format); }

  int copies(revival::CardId card) const { return copies_[static_cast<std::size_t>(card)]; }
  // Returns whether the pool has a copy of the card beyond those in this deck.
  bool has_spare(const revival::Deck& deck, revival::CardId card) const;
  // Returns each different card of these types in the pool.
  std::vector<revival::CardId> of(revival::CardTypes types) const;
  // Returns whether the pool also has the Power-Ups or the Booster that a deck with this card must hold.
  bool is_usable(revival::CardId card) const;
  // Returns the Power-Ups and Boosters that the deck lacks: those that it must hold, and any optional Booster
  // that the pool has.
  std::vector<revival::CardId> needs_of(const revival::Deck& deck) const;
  Diagnostics faults_of(const revival::Deck& deck) const;
  bool is_legal(const revival::Deck& deck) const { return !faults_of(deck).has_errors(); }

  bool makes_a_legal_deck() const { return is_legal(completed({terms_.format}, {})); }

  // Adds the cards that the rules require, and then fills the deck to its size. It takes the `wanted` copies
  // first, in their order. If no legal deck can be made, it returns the nearest, whose faults show what is
  // lacking.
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
  std::vector<revival::CardId> stock_;  // enough copies to fill any deck, the safest fillers first
};

// Removes one copy of the card. Returns false if there is none.
bool remove_one(std::vector<revival::CardId>& cards, revival::CardId card);

}  // namespace steward::analysis
