// A deck as its list states it. Unlike a Deck, it may hold cards that no catalog knows, and bare counts.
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
  // False when empty.
  constexpr bool within(CardTypes other) const { return !empty() && (bits_ & ~other.bits_) == 0; }
  constexpr CardTypes operator|(CardTypes other) const { return CardTypes(bits_ | other.bits_); }
  // The type, if there is exactly one.
  std::optional<CardType> only() const;

 private:
  constexpr explicit CardTypes(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

struct ListedCard {
  std::string name;  // the catalog's spelling where it has one; empty for a bare count
  int copies = 1;
  std::vector<int> lines;
  CardTypes said;  // what the list calls it: several types under "Partners and Champions", or none
  std::optional<CardId> id;
  std::optional<CardId> near_miss;  // what an unknown name was probably meant to be
  int column = 0;                   // of its first mention, in a worksheet
};

struct DeckList {
  std::string file;
  std::string name;
  std::optional<Format> format;
  std::vector<ListedCard> cards;  // each named card once, in order of first mention

  std::string worksheet;
  std::vector<int> empty_counts;  // the rows of a table whose count was left out, and taken as 1

  Place at(int line, int column) const { return {file, line, worksheet, column}; }
  Place place_of(const ListedCard& card) const {
    return at(card.lines.empty() ? 0 : card.lines.front(), card.column);
  }
};

DeckList list_of(const Deck& deck, const Catalog& catalog);

// Empty unless the catalog knows every card.
std::optional<Deck> deck_of(const DeckList& list, Format format, const Catalog& catalog);

// "Locations", "Change of Plans cards".
std::string plural_title(CardType type);

}  // namespace steward::revival
