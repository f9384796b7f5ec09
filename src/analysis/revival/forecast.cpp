#include "analysis/revival/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/revival/tactics.hpp"
#include "rules/revival/foul.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

// These constants were tuned by playing against the greedy player, on the sample decks and on random catalogs
// other than the benchmark's.

// The Resources that one point of Impact buys, and the typical error in an estimate of a later game's lead.
constexpr double resources_per_point = 0.04;
constexpr double spread = 1.55;
// The value of winning a game, relative to winning the match. It keeps the player trying once the match is
// decided.
constexpr double weight_of_a_game = 0.015;
// The approximate number of different Resources that a Location may list.
constexpr double resources_in_print = 27;
// A deck with `versatiles_to_cover` Versatile cards can replace half of the Resources that it lacks. Holding
// `cards_for_plenty` of them halves the worth of a further card.
constexpr double versatiles_to_cover = 2;
constexpr double cards_for_plenty = 4.5;
// The number of Resource cards that the opponent is assumed to use up in one game.
constexpr double their_spending = 0.5;

// The assumed chance that one game has a use for a card of each type. `copy_wanted` scales that chance for
// each further copy.
constexpr double resource_wanted = 0.6;
constexpr double versatile_wanted = 0.55;
constexpr double change_wanted = 0.35;
constexpr double disaster_wanted = 0.05;
constexpr double copy_wanted = 0.5;

// A sigmoid from 0 to 1. It avoids exp(), whose results differ between standard libraries.
double s_curve(double x) {
  return 0.5 + 0.5 * x / std::sqrt(1 + x * x);
}

// Returns the chance of winning the match from this lead, if each remaining game is won with the same chance.
double chance_of_match(int lead, int games, double chance) {
  if (games == 0) return lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
  return chance * chance_of_match(lead + 1, games - 1, chance) +
         (1 - chance) * chance_of_match(lead - 1, games - 1, chance);
}

int count_of(const Terms& terms, const std::vector<CardId>& cards, CardType type) {
  return static_cast<int>(std::ranges::count(cards, type, [&](CardId card) { return terms[card].type; }));
}

}  // namespace

Forecast::Forecast(const View& view)
    : view_(view),
      terms_(view.terms()),
      games_to_come_(games_per_match - 1 - static_cast<int>(view.games().size())),
      lead_in_games_(view.score().wins[view.seat()] - view.score().wins[view.opponent()]) {
  const auto likely_left = [&](CardType type) {
    const int own = held(type) + count_of(terms_, view.holding().discards(), type);
    return std::max(0.5, 0.0 + own - count_of(terms_, view.their_discards(), type));
  };
  const double versatiles = likely_left(CardType::versatile);
  const double cover = versatiles / versatiles_to_cover;
  their_supply_ = {std::min(0.9, likely_left(CardType::resource) / resources_in_print), cover / (1 + cover)};
  const double plenty = held(CardType::versatile) / cards_for_plenty;
  scarcity_ = 1 / (1 + plenty * plenty);
  // The lead in cards is what the opponent has used up beyond this player, plus what the opponent will use in
  // this game if they hold nothing back.
  lead_in_cards_ = worth_used_up(view.their_discards()) - worth_used_up(view.holding().discards()) +
                   std::min<double>(versatiles, resources_per_location) * demand(versatile_wanted, 1) +
                   their_spending * demand(resource_wanted, 1);
}

int Forecast::held(CardType type, std::optional<ResourceType> kind) const {
  return static_cast<int>(std::ranges::count_if(view_.holding().at_hand(), [&](CardId card) {
    return terms_[card].type == type && (!kind || terms_[card].resource_type == kind);
  }));
}

double Forecast::worth_used_up(const std::vector<CardId>& discards) const {
  return count_of(terms_, discards, CardType::versatile) * demand(versatile_wanted, 1) +
         count_of(terms_, discards, CardType::resource) * demand(resource_wanted, 1);
}

// Returns the chance that the remaining games have a use for as many as `copies` such cards, scaled by
// scarcity_.
double Forecast::demand(double chance_per_game, int copies) const {
  double unwanted = 1;
  for (int game = 0; game < games_to_come_; ++game) unwanted *= 1 - chance_per_game;
  double wanted = 1 - unwanted;
  for (int copy = 1; copy < copies; ++copy) wanted *= (1 - unwanted) * copy_wanted;
  return wanted * scarcity_;
}

int Forecast::points(CardId card) const {
  return terms_[card].type == CardType::character ? terms_[card].value * 3 / 2 : own_bottom_row(view_, card);
}

// Each game needs one Character and one Action, so such a card is worth its lead over the best spare one.
double Forecast::points_worth(CardId card) const {
  const Step step = terms_[card].type == CardType::character ? Step::character : Step::action;
  std::vector<int> all(games_to_come_ + 1);
  for (const CardId other : view_.holding().at_hand()) {
    if (belongs_in(step, terms_[other].type)) all.push_back(points(other));
  }
  std::ranges::sort(all, std::greater());
  return games_to_come_ == 0 ? 0 : std::max(0, points(card) - all[games_to_come_]) * resources_per_point;
}

double Forecast::disaster_worth() const {
  return demand(disaster_wanted, 1);
}

double Forecast::worth(CardId id, int played) const {
  using enum CardType;
  const Card& card = terms_[id];
  const auto copies = [&] { return static_cast<int>(std::ranges::count(view_.holding().at_hand(), id)); };
  switch (card.type) {
    case resource: return demand(resource_wanted, copies() - played);
    case versatile: return demand(versatile_wanted, held(versatile, card.resource_type) - played);
    case disaster: return disaster_worth();
    case change_of_plans: return demand(change_wanted, held(change_of_plans) - played);
    case character:
      // Gold's retrieval is of no use in the last game, so playing Gold in the game before is encouraged.
      return points_worth(id) - (card.metal == Metal::gold && games_to_come_ == 1 ? versatile_wanted : 0);
    case action:
    case super_action: return points_worth(id);
    default: return 0;
  }
}

double Forecast::prospects(double chance_now, double spent) const {
  const double later = games_to_come_ == 0 ? 0 : s_curve((lead_in_cards_ - spent) / games_to_come_ / spread);
  return chance_now * chance_of_match(lead_in_games_ + 1, games_to_come_, later) +
         (1 - chance_now) * chance_of_match(lead_in_games_ - 1, games_to_come_, later) +
         weight_of_a_game * (chance_now + games_to_come_ * later);
}

}  // namespace steward::analysis
