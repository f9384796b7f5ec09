// One player's cards during a match. There is no hand and no draw: whatever is not on a mat or discarded is
// at hand.
#pragma once

#include <optional>
#include <vector>

#include "rules/revival/deck.hpp"
#include "rules/revival/terms.hpp"

namespace steward::revival {

class Holding {
 public:
  // A deck that nobody has listed, and which may therefore hold any card.
  Holding() = default;
  Holding(const Terms& terms, const Deck& deck);

  bool known() const { return known_; }
  bool has(CardId card) const;
  // Whether a Change of Plans may give this Action, as far as the deck goes.
  bool is_low_value(CardId action) const;

  // Sorted, with one entry for each copy. Empty unless the deck is known.
  const std::vector<CardId>& at_hand() const { return at_hand_; }
  const std::vector<CardId>& discards() const { return discards_; }
  const std::vector<CardId>& field_events() const { return field_events_; }

  void take(CardId card);
  // Takes a low-value Action, for a Change of Plans.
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
  int gifts_left_ = 0;  // between equal values, more Actions may be low-value than can be at once
  std::vector<CardId> field_events_;
  std::optional<CardId> retrieved_;
};

}  // namespace steward::revival
