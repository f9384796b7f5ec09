#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/keywords.hpp"
#include "rules/history/card.hpp"
#include "rules/history/saints_numbers.hpp"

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
  // Returns the player's stacks in alphabetical order, as they lie from left to right.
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

// The difficulty of trivia questions, from the easiest to the hardest.
enum class Colour { green, yellow, orange, red };
inline constexpr auto colours = keywords<Colour>("green", "yellow", "orange", "red");

struct Player {
  std::string name;
  std::optional<history::Role> role;
  Colour colour = Colour::green;
  Hand hand;
};

// Throws an Error unless the players can share a table: there must be 2 to 4, with no name or role repeated.
void check_table(std::span<const Player> players);

}  // namespace steward::saints
