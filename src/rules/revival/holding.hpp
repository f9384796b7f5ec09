// One player's cards during a match. Nothing is drawn in this game: every card that is not on a mat or
// discarded is "at hand", which means available to play.
#pragma once

#include <optional>
#include <vector>

#include "rules/revival/deck.hpp"
#include "rules/revival/terms.hpp"

namespace steward::revival {

class Holding {
 public:
  // Stands for an unknown deck, which may hold any card.
  Holding() = default;
  Holding(const Terms& terms, const Deck& deck);

  bool known() const { return known_; }
  bool has(CardId card) const;
  // Returns whether this deck lets a Change of Plans give this Action as a low-value one.
  bool is_low_value(CardId action) const;

  // Returns the available cards, sorted, with one entry for each copy. It is empty if the deck is unknown.
  const std::vector<CardId>& at_hand() const { return at_hand_; }
  const std::vector<CardId>& discards() const { return discards_; }
  const std::vector<CardId>& field_events() const { return field_events_; }

  void take(CardId card);
  // Removes a low-value Action that a Change of Plans gives to the opponent.
  void give(CardId action);
  void put_back(CardId card);
  void discard(CardId card) { discards_.push_back(card); }
  // A Gold Character's retrieval is for the next game only. If the card is still at hand when that game
  // ends, `end_retrieval` discards it again.
  void retrieve(CardId card);
  void end_retrieval();

 private:
  bool known_ = false;
  std::vector<CardId> at_hand_;
  std::vector<CardId> discards_;
  std::vector<CardId> low_value_;
  // How many more Actions may be given. This can be fewer than low_value_ lists, because between equal values
  // either Action may be given, but not both.
  int low_value_actions_left_ = 0;
  std::vector<CardId> field_events_;
  std::optional<CardId> retrieved_;
};

}  // namespace steward::revival
