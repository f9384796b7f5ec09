#include "analysis/revival/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/revival/tactics.hpp"
#include "rules/revival/foul.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

// Rough figures, tuned on the sample decks. The benchmark also tries them on random catalogs.
constexpr double typical_value = 5;           // of a Resource
constexpr double tie_break_weight = 0.04;     // of a point of value, or of a Resource where value decides
constexpr double resources_per_point = 0.07;  // of Impact
constexpr double spread_now = 1.1;            // how far a guess at this game's lead is usually out
constexpr double spread_later = 1.6;
constexpr double weight_of_a_game = 0.03;  // beside the match, so that a settled match is still played

// The chance that one game has a use for a card.
constexpr double resource_listed = 0.22;
constexpr double versatile_wanted = 0.55;
constexpr double partner_listed = 0.25;
constexpr double attack_wanted = 0.4;

// An S-curve from arithmetic and a square root alone, which every system rounds alike.
double s_curve(double x) {
  return 0.5 + 0.5 * x / std::sqrt(1 + x * x);
}

// Of taking the match with this lead, when each game to come is won with the same chance.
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
  has_resource_ = std::min(0.9, likely_left(CardType::resource) * resource_listed / resources_per_location);
  has_versatile_ = std::min(0.9, likely_left(CardType::versatile) / (resource_type_count + 2));
  lead_in_cards_ = drain(view.their_discards()) - drain(view.holding().discards());
  // The opponent will spend on this game too.
  lead_in_cards_ += likely_left(CardType::versatile) * demand(versatile_wanted, 1) / (games_to_come_ + 1);
}

int Forecast::held(CardType type, std::optional<ResourceType> kind) const {
  return static_cast<int>(std::ranges::count_if(view_.holding().at_hand(), [&](CardId card) {
    return terms_[card].type == type && (!kind || terms_[card].resource_type == kind);
  }));
}

double Forecast::drain(const std::vector<CardId>& discards) const {
  return count_of(terms_, discards, CardType::versatile) * demand(versatile_wanted, 1) +
         count_of(terms_, discards, CardType::resource) * demand(resource_listed, 1) / 2;
}

double Forecast::strength(const Haul& haul) const {
  if (terms_.winner_by == WinnerBy::count) return haul.count + haul.value * tie_break_weight;
  return haul.value / typical_value + haul.count * tie_break_weight;
}

Forecast::Rival Forecast::rival(int impact) const {
  std::vector<CardId> listed = terms_[*view_.theirs().location].resources;
  std::ranges::stable_sort(listed, {}, [&](CardId card) { return terms_[card].value; });
  std::vector<CardId> disasters = playable_later(view_, Step::disasters);
  disasters.erase(std::unique(disasters.begin(), disasters.end()), disasters.end());

  Rival rival{.damage = std::vector<double>(disasters.size())};
  double points_left = impact;
  for (const CardId resource : listed) {
    const int cost = cost_of(terms_, view_.board(), resource);
    const double affordable = cost == 0 ? 1 : std::clamp(points_left / cost, 0.0, 1.0);
    const double as_itself = (lists(view_.their_discards(), resource) ? has_resource_ / 4 : has_resource_);
    const double bought = affordable * (as_itself + (1 - as_itself) * has_versatile_);
    const double gain = strength({1, terms_[resource].value});
    rival.strength += bought * gain;
    points_left -= bought * cost;
    for (std::size_t i = 0; i < disasters.size(); ++i) {
      if (terms_[disasters[i]].resource_type == terms_[resource].resource_type)
        rival.damage[i] += affordable * as_itself * gain;
    }
  }
  std::ranges::sort(rival.damage, std::greater());
  return rival;
}

// The chance that the games to come have a use for as many as `copies` such cards.
double Forecast::demand(double chance_per_game, int copies) const {
  double unwanted = 1;
  for (int game = 0; game < games_to_come_; ++game) unwanted *= 1 - chance_per_game;
  double wanted = 1 - unwanted;
  for (int copy = 1; copy < copies; ++copy) wanted *= (1 - unwanted) / 2;
  return wanted;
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
  return demand(attack_wanted, 1) * has_resource_;
}

double Forecast::worth(CardId id, int played) const {
  using enum CardType;
  const Card& card = terms_[id];
  const auto copies = [&] { return static_cast<int>(std::ranges::count(view_.holding().at_hand(), id)); };
  switch (card.type) {
    case resource: return demand(resource_listed, copies() - played) * strength({1, card.value}) / 2;
    case versatile: return demand(versatile_wanted, held(versatile, card.resource_type) - played);
    case disaster: return disaster_worth();
    case change_of_plans: return demand(attack_wanted, held(change_of_plans) - played);
    case partner:
    case champion:
    case legend:
      return demand(partner_listed, copies() - played) * (card.value + 3) * 2 * resources_per_point;
    case character:
      // Gold's retrieval is of no use in the last game.
      return points_worth(id) - (card.metal == Metal::gold && games_to_come_ == 1 ? versatile_wanted : 0);
    case action:
    case super_action: return points_worth(id);
    default: return 0;
  }
}

double Forecast::retrieval_worth(CardId card) const {
  return worth(card, -1);
}

double Forecast::chance_of_game(double lead) {
  return s_curve(lead / spread_now);
}

double Forecast::prospects(double chance_now, double spent) const {
  const double later =
      games_to_come_ == 0 ? 0 : s_curve((lead_in_cards_ - spent) / games_to_come_ / spread_later);
  return chance_now * chance_of_match(lead_in_games_ + 1, games_to_come_, later) +
         (1 - chance_now) * chance_of_match(lead_in_games_ - 1, games_to_come_, later) +
         weight_of_a_game * (chance_now + games_to_come_ * later);
}

}  // namespace steward::analysis
