// Turning cards face up. With a seed the order of the decks is known. In a game dealt by hand they hold
// `unseen` stand-ins, and a card that the players name changes places with one of those, out of the box.
// So the rest of the referee treats both kinds of game alike, and neither can make or lose a card.
#pragma once

#include <optional>

#include "rules/commission/table.hpp"

namespace steward::commission {

class Draws {
 public:
  Draws(const Catalog& catalog, std::optional<Seed> seed);

  bool by_hand() const { return !random_; }

  // The cards that the players say turn up next. Each deck takes its own from among them, in order.
  void expect(const Pile& named);
  // Throws an Error if one of them did not turn up.
  void check_none_left() const;

  // Each takes its card out of the pile, which must not be empty, and throws an Error if it was not named
  // and had to be, or is not the one named.
  CardId turn_up_event(Table& table);
  CardId turn_up_world(Table& table);
  CardId turn_up(Table& table, Pile& pile, CardType type);

  void shuffle(Pile& pile);
  // Shuffles the discards into a new deck if it is empty. False if there is still nothing to draw.
  bool refill(Table& table, Deck& deck);

 private:
  const Catalog* catalog_;
  std::optional<Random> random_;
  Pile named_;
};

}  // namespace steward::commission
