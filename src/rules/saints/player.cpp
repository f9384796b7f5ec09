#include "rules/saints/player.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"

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

void check_table(std::span<const Player> players) {
  if (std::ssize(players) < fewest_players || std::ssize(players) > most_players) {
    throw refused("player-count",
                  fmt::format("a game of SAINTS has {} to {} players, not {}", fewest_players, most_players,
                              players.size()),
                  "give all the players of one table");
  }
  require_different(player_names(players));
  std::map<std::string, std::string> taken;
  for (const Player& player : players) {
    if (!player.role || player.role->name.empty()) continue;
    if (const auto [first, fresh] = taken.emplace(card_key(player.role->name), player.name); !fresh) {
      throw refused(
          "duplicate-role",
          fmt::format("{} and {} both have the role {}", first->second, player.name, player.role->name),
          "a deck has one card for each role, so give one of them another");
    }
  }
}

}  // namespace steward::saints
