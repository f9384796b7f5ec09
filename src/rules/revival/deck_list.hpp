// A deck as its list states it. Unlike a Deck, it may hold cards that no catalog knows, and counts without
// card names.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "rules/revival/catalog.hpp"
#include "rules/revival/deck.hpp"

namespace steward::revival {

class CardTypes {
 public:
  constexpr CardTypes() = default;
  constexpr CardTypes(std::initializer_list<CardType> types) {
    for (const CardType type : types) bits_ |= 1U << static_cast<unsigned>(type);
  }
  static constexpr CardTypes all() { return CardTypes((1U << card_types.words.size()) - 1); }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has(CardType type) const { return overlaps({type}); }
  constexpr bool overlaps(CardTypes other) const { return (bits_ & other.bits_) != 0; }
  // Returns whether this set is a subset of `other`, and is not empty.
  constexpr bool within(CardTypes other) const { return !empty() && (bits_ & ~other.bits_) == 0; }
  constexpr CardTypes operator|(CardTypes other) const { return CardTypes(bits_ | other.bits_); }
  constexpr CardTypes operator&(CardTypes other) const { return CardTypes(bits_ & other.bits_); }
  constexpr CardTypes without(CardType type) const { return CardTypes(bits_ & ~CardTypes{type}.bits_); }
  // Returns the type, if the set has exactly one.
  std::optional<CardType> only() const;

 private:
  constexpr explicit CardTypes(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

// What a list says a card is, in a heading or on the card's line.
struct CardKind {
  // "Gold Characters", "Main Actions" and "Low-value Actions" say more than a type.
  enum class Trait { none, metal, main, low_value };

  CardTypes types;
  Trait trait = Trait::none;

  bool empty() const { return types.empty(); }
};

struct ListedCard {
  std::string name;  // the catalog's spelling where it has one; empty for a count without a name
  int copies = 1;
  std::vector<int> lines;
  // The types that the list gives the card. There may be none, or several under a heading such as "Partners
  // and Champions".
  CardTypes said;
  std::optional<CardId> id;
  std::optional<CardId> near_miss;  // what an unknown name was probably meant to be
  int column = 0;                   // the worksheet column of its first mention
  bool said_metal = false;
  int said_main = 0;  // how many of its copies the list calls main Actions
  int said_low_value = 0;
};

struct DeckList {
  std::string file;
  std::vector<std::string>
      names;  // from its `Name:` and `Player:` lines, which may name a person or the deck
  std::string title;
  std::optional<Format> format;
  std::vector<ListedCard> cards;  // each named card once, in order of first mention

  std::string worksheet;
  std::vector<int> empty_counts;  // the rows of a table whose count was left out, and taken as 1

  // Returns the names and the title as one text, which may be empty.
  std::string name() const;
  Place at(int line, int column) const { return {file, line, worksheet, column}; }
  Place place_of(const ListedCard& card) const {
    return at(card.lines.empty() ? 0 : card.lines.front(), card.column);
  }
};

DeckList list_of(const Deck& deck, const Catalog& catalog);

// Converts a list to a Deck. The result is empty unless the catalog knows every card.
std::optional<Deck> deck_of(const DeckList& list, Format format, const Catalog& catalog);

// Returns the type's name in the plural, such as "Locations" or "Change of Plans cards".
std::string plural_title(CardType type);

}  // namespace steward::revival
