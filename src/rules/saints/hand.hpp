#pragma once

#include <vector>

#include "rules/history/card.hpp"

namespace steward::saints {

using history::Card;
using history::Letter;

// The cards that one player holds of one stack, in order.
struct HeldStack {
  history::Stack stack;
  std::vector<Card> cards;

  bool is_complete() const { return std::ssize(cards) == stack.size; }
};

// A player's cards, which lie face up and in order.
class Hand {
 public:
  void add(Card card);
  void remove(const Card& card);

  const std::vector<Card>& cards() const { return cards_; }
  // Left to right.
  std::vector<HeldStack> stacks() const;
  std::vector<Card> artifacts() const;

  bool holds(const Card& card) const;
  bool has_completed(Letter stack) const;
  bool is_in_completed_stack(const Card& card) const {
    return card.label && has_completed(card.label->stack);
  }

 private:
  std::vector<Card> cards_;
};

}  // namespace steward::saints
