#include "rules/saints/hand.hpp"

#include <algorithm>

namespace steward::saints {

void Hand::add(Card card) {
  const auto place = std::upper_bound(cards_.begin(), cards_.end(), card);
  cards_.insert(place, std::move(card));
}

void Hand::remove(const Card& card) {
  std::erase(cards_, card);
}

std::vector<HeldStack> Hand::stacks() const {
  std::vector<HeldStack> stacks;
  for (const Card& card : cards_) {
    if (card.is_artifact()) break;
    const history::Stack stack{card.label->stack, card.label->of};
    if (stacks.empty() || stacks.back().stack != stack) stacks.push_back({stack, {}});
    stacks.back().cards.push_back(card);
  }
  return stacks;
}

std::vector<Card> Hand::artifacts() const {
  return {std::ranges::find_if(cards_, &Card::is_artifact), cards_.end()};
}

bool Hand::holds(const Card& card) const {
  return std::binary_search(cards_.begin(), cards_.end(), card);
}

bool Hand::has_completed(Letter stack) const {
  int held = 0;
  for (const Card& card : cards_) {
    if (card.label && card.label->stack == stack && ++held == card.label->of) return true;
  }
  return false;
}

}  // namespace steward::saints
