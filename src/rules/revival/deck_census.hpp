// Counts the cards of a deck list, some of which may be unknown, so every count is a range. The deck rules
// use these counts, and so need no special cases for missing catalogs, counts without names, or misspelt
// names.
#pragma once

#include <string_view>
#include <vector>

#include "rules/revival/deck_rules.hpp"

namespace steward::revival {

struct CountRange {
  int least = 0;
  int most = 0;
};

class DeckCensus {
 public:
  DeckCensus(const DeckList& list, Format format, const Catalog& catalog)
      : list_(list), format_(format), catalog_(catalog) {}

  const DeckList& list() const { return list_; }
  Format format() const { return format_; }
  const Catalog& catalog() const { return catalog_; }

  // Returns the catalog's card, or null if the catalog does not know it.
  const Card* card(const ListedCard& listed) const { return listed.id ? &catalog_[*listed.id] : nullptr; }
  // Returns whether the name is absent from a complete catalog. That is already an error, so such a card must
  // not cause any other.
  bool is_misnamed(const ListedCard& listed) const;
  // Returns whether the card is a Silver or Gold Character. The list is believed where the catalog is silent.
  bool is_metal(const ListedCard& listed) const;
  bool is_barred(const ListedCard& listed) const;
  CardTypes possible_types(const ListedCard& listed) const;
  bool surely_is(const ListedCard& listed, CardTypes types) const;
  // Returns whether the catalog has the card, with this field filled in.
  bool knows(const ListedCard& listed, std::string_view field) const;

  // Returns the range for the number of cards of these types. Barred cards have to be removed from the deck,
  // so they count only towards the upper bound.
  CountRange count(CardTypes types) const;
  // Returns the number of copies that are not in the catalog, and may be of these types.
  int count_unknown(CardTypes types) const;
  // Returns the number of cards, not counting Field Events.
  int size() const;
  // Returns whether the list has this card, or an unknown name that was probably meant to be it.
  bool holds(CardId id) const;

  // Returns the Power-Ups that an Action lists and the deck lacks.
  std::vector<CardId> lacking_power_ups(const Card& action) const;
  // Some copies of one Action. actions() splits a deck's Actions into main and low-value ones, and copies of
  // one Action may have different roles. A copy whose role depends on unknown cards is in neither list.
  struct Copies {
    const ListedCard* of;
    int count;
  };
  struct Actions {
    std::vector<Copies> main;
    std::vector<Copies> low_value;
  };
  Actions actions() const;

 private:
  const DeckList& list_;
  Format format_;
  const Catalog& catalog_;
};

// Reports what is legal, but probably not what the player meant. It also reports missing Boosters and Field
// Events, where the house rules decide whether they are errors.
void add_deck_warnings(const DeckCensus& census, const DeckRules& rules, Diagnostics& found);
// Reports cards that break a restriction of the catalog, or that are in no legal set.
void add_restricted_cards(const DeckCensus& census, const DeckRules& rules, Diagnostics& found);
// Reports names that the catalog lacks, and the checks that could not be made as a result.
void add_unknown_cards(const DeckCensus& census, Diagnostics& found);

}  // namespace steward::revival
