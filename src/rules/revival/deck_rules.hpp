// What makes a deck legal.
//
// A Basic deck is 30 cards: three different Locations, one to three Characters, one Action with every
// Power-Up that it lists, and any Partners and Resources. A Competitive deck is 40, and may use every type
// of card. It has three each of Locations, Characters, Partners (Champions and Legends among them) and main
// Actions, and up to three each of low-value Actions and Change of Plans. It holds a Booster for each
// Character that has one. Field Events stay outside the 40.
//
// A player plays on the opponent's Locations, so nothing is ever checked against a deck's own.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/revival/deck_list.hpp"

namespace steward::revival {

inline constexpr int most_low_value_actions = 3;
inline constexpr int recommended_field_events = 10;  // from both players together
inline constexpr CardTypes action_types{CardType::action, CardType::super_action};
inline constexpr CardTypes partner_types{CardType::partner, CardType::champion, CardType::legend};

constexpr int standard_size(Format format) {
  return format == Format::basic ? 30 : 40;
}

constexpr int main_action_places(Format format) {
  return format == Format::basic ? 1 : 3;
}

// The house rules that affect decks.
struct DeckRules {
  DeckRules() = default;
  explicit DeckRules(const HouseRules& rules);

  int size(Format format) const { return deck_size.value_or(standard_size(format)); }

  // Returns whether the card was printed in a legal set. The result is empty if the sets are limited and the
  // catalog gives none for this card.
  std::optional<bool> is_in_legal_set(const Card& card) const;

  std::optional<int> deck_size;
  std::optional<int> max_copies;
  std::optional<int> low_value_max;
  std::optional<std::string> legal_sets;  // separated by commas
  bool boosters_required = true;
  bool field_events_required = false;

  bool operator==(const DeckRules&) const = default;
};

// How many cards of certain types a deck must hold. Types that no quota names are unlimited.
struct Quota {
  CardTypes types;
  int least = 0;
  int most = 0;
  const char* code;
  std::string_view singular;
  std::string_view plural;

  // Returns the allowed number in words, such as "exactly 3", "1 to 3" or "at most 3".
  std::string allowance() const;
};
std::span<const Quota> quotas(Format format);

CardTypes types_allowed_in(Format format);
// Returns whether the format allows the card. Basic bars some types, and also Silver and Gold Characters.
bool allowed_in(Format format, const Card& card);

// Returns the most copies of a card that one deck may hold under the format, the house rules and the
// catalog's restrictions. Quotas are not taken into account.
int most_copies(CardId card, Format format, const Catalog& catalog, const DeckRules& rules);
// Returns the Boosters that list a Character, leaving out any that no deck may hold.
std::vector<CardId> boosters_for(CardId character, const Catalog& catalog, const DeckRules& rules);

// A deck's Actions by role, with one entry for each copy, the highest first. Super Actions are always main,
// and the highest Actions fill the other main places. Between equal values, the Action whose Power-Ups the
// deck holds is main.
struct ActionRoles {
  std::vector<CardId> main;
  std::vector<CardId> low_value;
};
ActionRoles action_roles(const Deck& deck, const Catalog& catalog);

// Guesses a list's format: the one whose deck size is nearer. If both are equally near, the cards decide.
Format likely_format(const DeckList& list, const Catalog& catalog, const DeckRules& rules);

// Returns every fault and warning, and a note on whatever could not be checked. A fault is reported only if
// it holds whatever the unknown cards turn out to be, so that one typo gives one error.
Diagnostics judge_deck(const DeckList& list, Format format, const Catalog& catalog, const DeckRules& rules);
Diagnostics judge_deck(const Deck& deck, const Catalog& catalog, const DeckRules& rules = {});

// For a list without errors, returns what was checked and found right, as phrases such as "3 different
// Locations".
std::vector<std::string> what_passed(const DeckList& list, Format format, const Catalog& catalog);

// Returns whether the deck, with one copy of this card removed, would break no rule except for its size.
bool can_spare(Deck deck, CardId card, const Catalog& catalog, DeckRules rules);

DeckVerdict verdict_of(const Diagnostics& diagnostics);
// Returns whether the deck is known to be legal. It is false if the catalog says too little to tell.
bool is_legal(const Deck& deck, const Catalog& catalog, const DeckRules& rules = {});

}  // namespace steward::revival
