#include "views/revival/tips.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/foul_text.hpp"
#include "views/revival/working.hpp"

namespace steward::views {

using namespace revival;

namespace {

std::set<CardId> different_cards(const DeckPlan& plan, CardType type) {
  std::set<CardId> cards;
  for (const CardId card : plan.deck.cards) {
    if (plan.terms[card].type == type) cards.insert(card);
  }
  return cards;
}

std::string order_tip(const DeckPlan& plan) {
  std::string tip;
  int number = 0;
  for (const analysis::PlannedGame& game : plan.games) {
    const PlayedGame& any = game.begin()->second;
    const Mat& mat = any.board.mats.first;
    tip += fmt::format("Game {}: {}, and {} ({}). ", ++number,
                       mat.character ? describe(plan.terms, *mat.character) : "no Character",
                       mat.action ? plan.terms[*mat.action].name : "no Action",
                       working(any.result.tallies.first.bottom));
  }
  return tip +
         "Two games win the match, so the strongest cards come first. Swap two Characters if the later one "
         "has a better top row on your Location.";
}

std::string metal_tip(const Card& card) {
  if (card.metal == Metal::silver)
    return card.name + " is Silver, so no Change of Plans can touch your best Action beside it.";
  return card.name +
         " is Gold, so after its game you take back one card for the next. A Versatile card is best, as it "
         "fits the most Locations. If you played none, take back your Action.";
}

std::string change_of_plans_tip(const DeckPlan& plan, const std::vector<CardId>& low_value) {
  const Terms& terms = plan.terms;
  const auto most_with = [&](CardId action) { return full_bottom_row(terms, action); };
  const auto gifts = mapped(low_value, [&](CardId action) {
    const Card& card = terms[action];
    return fmt::format(
        "{} ({}{})", card.name, card.value,
        card.power_ups.empty() ? "" : fmt::format(", or up to {} with Power-Ups", most_with(action)));
  });
  return fmt::format(
      "A Change of Plans gives your opponent {}. It is worth playing when their bottom row is above {}, so "
      "keep it for "
      "their highest Actions. It cannot be played on a Silver Character.",
      or_list(gifts), most_with(std::ranges::min(low_value, {}, most_with)));
}

std::string disaster_tip(const DeckPlan& plan, CardId disaster) {
  const Terms& terms = plan.terms;
  std::vector<std::string> targets;
  for (const CardId location : different_cards(plan, CardType::location)) {
    std::vector<std::string> names;
    for (const CardId resource : terms[location].resources) {
      if (wiped_by(terms, {{disaster}}, {{resource}}).any()) names.push_back(terms[resource].name);
    }
    if (!names.empty()) targets.push_back(or_list(names) + " on " + terms[location].name);
  }
  if (targets.empty()) return terms[disaster].name + " can hit nothing on the Locations that you hand over.";
  return fmt::format(
      "{} is worth playing when you have {} left after buying, and your opponent has bought {}.",
      terms[disaster].name, disaster_cost, join(targets, "; or "));
}

}  // namespace

std::vector<std::string> tips_for(const DeckPlan& plan) {
  if (plan.terms.format == Format::basic || plan.games.front().empty()) return {};
  std::vector<std::string> tips{order_tip(plan)};
  if (const auto first = plan.games.front().begin()->second.board.mats.first.character;
      first && plan.terms[first->card].metal)
    tips.push_back(metal_tip(plan.terms[first->card]));
  const std::vector<CardId> low_value = action_roles(plan.deck, *plan.terms.catalog).low_value;
  if (!low_value.empty() && !different_cards(plan, CardType::change_of_plans).empty())
    tips.push_back(change_of_plans_tip(plan, low_value));
  for (const CardId disaster : different_cards(plan, CardType::disaster))
    tips.push_back(disaster_tip(plan, disaster));
  return tips;
}

}  // namespace steward::views
