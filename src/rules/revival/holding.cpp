#include "rules/revival/holding.hpp"

#include <algorithm>

#include "rules/revival/board.hpp"
#include "rules/revival/deck_rules.hpp"

namespace steward::revival {

Holding::Holding(const Terms& terms, const Deck& deck)
    : known_(true), at_hand_(deck.cards), field_events_(deck.field_events) {
  std::ranges::sort(at_hand_);
  const ActionRoles roles = action_roles(deck, *terms.catalog);
  low_value_ = roles.low_value;
  low_value_actions_left_ = static_cast<int>(low_value_.size());
  // Ties are decided in the player's favour: a main Action may be given away if a low-value Action of the
  // same value, whose Power-Ups the deck holds, could have been main instead.
  for (const CardId main : roles.main) {
    const auto stands_in = [&](CardId low) {
      return terms[low].value == terms[main].value &&
             std::ranges::all_of(terms[low].power_ups, [&](CardId card) { return has(card); });
    };
    if (std::ranges::any_of(roles.low_value, stands_in)) low_value_.push_back(main);
  }
}

bool Holding::has(CardId card) const {
  return !known_ || std::ranges::binary_search(at_hand_, card);
}

bool Holding::is_low_value(CardId action) const {
  return !known_ || (low_value_actions_left_ > 0 && lists(low_value_, action));
}

void Holding::take(CardId card) {
  if (retrieved_ == card) retrieved_.reset();
  if (known_) at_hand_.erase(std::ranges::lower_bound(at_hand_, card));
}

void Holding::give(CardId action) {
  take(action);
  --low_value_actions_left_;
}

void Holding::put_back(CardId card) {
  if (known_) at_hand_.insert(std::ranges::lower_bound(at_hand_, card), card);
}

void Holding::retrieve(CardId card) {
  discards_.erase(std::ranges::find(discards_, card));
  put_back(card);
  retrieved_ = card;
  if (lists(low_value_, card)) ++low_value_actions_left_;
}

void Holding::end_retrieval() {
  if (!retrieved_) return;
  const CardId card = *retrieved_;
  take(card);
  discard(card);
}

}  // namespace steward::revival
