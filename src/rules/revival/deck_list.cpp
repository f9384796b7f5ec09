#include "rules/revival/deck_list.hpp"

#include <algorithm>
#include <bit>

#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::revival {

std::optional<CardType> CardTypes::only() const {
  if (!std::has_single_bit(bits_)) return std::nullopt;
  return static_cast<CardType>(std::countr_zero(bits_));
}

std::string DeckList::name() const {
  return join(title.empty() ? names : joined(names, {title}), ", ");
}

DeckList list_of(const Deck& deck, const Catalog& catalog) {
  DeckList list{.format = deck.format};
  for (const std::vector<CardId>* pile : {&deck.cards, &deck.field_events}) {
    for (const CardId id : *pile) {
      if (const auto same = std::ranges::find(list.cards, id, &ListedCard::id); same != list.cards.end()) {
        ++same->copies;
      } else {
        list.cards.push_back({.name = catalog[id].name, .id = id});
      }
    }
  }
  return list;
}

std::optional<Deck> deck_of(const DeckList& list, Format format, const Catalog& catalog) {
  Deck deck{.format = format};
  for (const ListedCard& card : list.cards) {
    if (!card.id) return std::nullopt;
    auto& pile = catalog[*card.id].type == CardType::field_event ? deck.field_events : deck.cards;
    pile.insert(pile.end(), card.copies, *card.id);
  }
  return deck;
}

std::string plural_title(CardType type) {
  const bool adjective = type == CardType::change_of_plans || type == CardType::versatile;
  return std::string(card_type_titles[type]) + (adjective ? " cards" : "s");
}

}  // namespace steward::revival
