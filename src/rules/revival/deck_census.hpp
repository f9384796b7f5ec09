// What can be said of a list's cards when some are unknown: every count is a range. The deck rules ask this,
// and so need no cases of their own for missing catalogs, bare counts or misspelt names.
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

  // Null for a card that the catalog does not know.
  const Card* card(const ListedCard& listed) const { return listed.id ? &catalog_[*listed.id] : nullptr; }
  // A name that a complete catalog lacks. It is already a fault, so it is the ground for no other.
  bool is_misnamed(const ListedCard& listed) const;
  bool is_barred(const ListedCard& listed) const;
  CardTypes possible_types(const ListedCard& listed) const;
  bool surely_is(const ListedCard& listed, CardTypes types) const;
  // Whether the catalog has the card, with this field filled in.
  bool knows(const ListedCard& listed, std::string_view field) const;

  // Barred cards have to go, so they count only towards the most.
  CountRange count(CardTypes types) const;
  // Copies that may be of these types, and are not in the catalog.
  int count_unknown(CardTypes types) const;
  // Without Field Events.
  int size() const;
  // Also true of a near miss.
  bool holds(CardId id) const;

  // The Power-Ups that an Action lists and the deck lacks.
  std::vector<CardId> lacking_power_ups(const Card& action) const;
  // Copies of one Action may differ in role. Those whose role depends on unknown cards are in neither list.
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
// Cards that the catalog restricts, or that are in no legal set.
void add_restricted_cards(const DeckCensus& census, const DeckRules& rules, Diagnostics& found);
// Names that the catalog lacks, and what could not be checked for want of them.
void add_unknown_cards(const DeckCensus& census, Diagnostics& found);

}  // namespace steward::revival
