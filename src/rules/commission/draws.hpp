// Turns cards face up. With a seed, the order of the decks is known. In a game dealt by hand, the decks hold
// `unseen` placeholders, and when the players name a card it is taken from the box and swapped with a
// placeholder. So the rest of the referee treats both kinds of game alike, and neither kind can create or
// lose a card.
#pragma once

#include <optional>

#include "rules/commission/table.hpp"

namespace steward::commission {

class Draws {
 public:
  Draws(const Catalog& catalog, std::optional<Seed> seed);

  bool by_hand() const { return !random_; }

  // Records the cards that the players say will turn up next. Each draw uses the first of them that belongs
  // to its deck.
  void expect(const Pile& named);
  // Throws an Error if a card given to expect() did not turn up.
  void check_none_left() const;

  // Each of these removes the next card from its pile, which must not be empty, and returns it. It throws an
  // Error if a game dealt by hand did not name the card, or if a different card was named.
  CardId turn_up_event(Table& table);
  CardId turn_up_world(Table& table);
  CardId turn_up(Table& table, Pile& pile, CardType type);

  void shuffle(Pile& pile);
  // If the deck is empty, shuffles its discards into a new deck. Returns false if there is still nothing to
  // draw.
  bool refill(Table& table, Deck& deck);

 private:
  const Catalog* catalog_;
  std::optional<Random> random_;
  Pile named_;
};

}  // namespace steward::commission
