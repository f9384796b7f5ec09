#include "analysis/revival/match_plan.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace steward::analysis {

using namespace revival;

namespace {

// Silver comes first to guard the best Action, and Gold because it needs a later game. A second one cannot be
// played.
std::vector<CardId> characters_in_order(const Deck& deck, const Terms& terms) {
  std::vector<CardId> characters = deck.cards;
  std::erase_if(characters, [&](CardId card) { return terms[card].type != CardType::character; });
  std::ranges::stable_sort(characters, std::greater(), [&](CardId card) {
    const bool boosted =
        std::ranges::any_of(deck.cards, [&](CardId other) { return lists(terms[other].characters, card); });
    return std::pair(terms[card].metal.has_value(), terms[card].value + (boosted ? booster_points : 0));
  });
  while (characters.size() > 1 && terms[characters[1]].metal) characters.erase(characters.begin() + 1);
  return characters;
}

std::vector<CardId> actions_in_order(const Deck& deck, const Terms& terms) {
  std::vector<CardId> actions = action_roles(deck, *terms.catalog).main;
  std::ranges::stable_sort(actions, std::greater(),
                           [&](CardId card) { return full_bottom_row(terms, card); });
  return actions;
}

}  // namespace

std::vector<PlannedGame> plan_match(const Deck& deck, const Assessor& assessor) {
  const Terms& terms = assessor.terms();
  if (terms.format == Format::basic) return {assessor.assess(deck).openings};
  const std::array orders{characters_in_order(deck, terms), actions_in_order(deck, terms)};
  std::vector<PlannedGame> games;
  for (std::size_t game = 0; game < games_per_match; ++game) {
    Deck hand = deck;
    std::erase_if(hand.cards, [&](CardId card) {
      return terms[card].type == CardType::character || action_types.has(terms[card].type);
    });
    for (const auto& cards : orders) {
      if (game < cards.size()) hand.cards.push_back(cards[game]);
    }
    games.push_back(assessor.assess(hand).openings);
  }
  return games;
}

}  // namespace steward::analysis
