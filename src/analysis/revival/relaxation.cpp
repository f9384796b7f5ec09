#include "analysis/revival/relaxation.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace steward::analysis {
namespace {

constexpr double forbidden = 1e12;  // the fee for a card that is out, so high that no Location pays it
constexpr std::size_t most_baskets = std::size_t{1} << revival::resources_per_location;

// The step size of a weight, relative to that of a fee. It is smaller for value than for count, because a
// point of value is a smaller unit than a Resource.
constexpr double count_step_scale = 0.1;
constexpr double value_step_scale = 0.01;

}  // namespace

Relaxation::Relaxation(const SelectionProblem& problem, SelectionProblem::Action action)
    : problem_(problem), places_(action.places), work_(std::ssize(problem.candidates)) {
  for (const SelectionProblem::Location& location : problem.locations) add_location(location, action.points);
}

void Relaxation::add_location(const SelectionProblem::Location& location, int bottom_row) {
  Location& added = locations_.emplace_back(Location{card_of_fee_.size(), location.resources.size()});
  card_of_fee_.insert(card_of_fee_.end(), location.resources.begin(), location.resources.end());
  std::map<std::size_t, std::size_t> fees;
  const auto fee_for = [&](std::size_t card) {
    if (fees.emplace(card, card_of_fee_.size()).second) card_of_fee_.push_back(card);
    return fees[card];
  };

  std::vector<revival::Basket> baskets = location.baskets;
  std::ranges::stable_sort(baskets, {}, &revival::Basket::cost);
  for (const SelectionProblem::Top& top : location.tops) {
    const int impact = top.points + bottom_row;
    const auto too_dear = std::ranges::upper_bound(baskets, impact, {}, &revival::Basket::cost);
    added.tops.push_back({fee_for(top.character),
                          top.partner ? std::optional(fee_for(*top.partner)) : std::nullopt, impact,
                          static_cast<std::size_t>(too_dear - baskets.begin() - 1)});
  }
  std::ranges::stable_sort(added.tops, std::greater(), &Top::impact);
  baskets.resize(added.tops.front().best_basket + 1);
  for (const revival::Basket& basket : baskets)
    added.baskets.push_back({basket.picks.to_ulong(), ranking_of(basket.haul, problem_.winner_by)});
  work_ += std::ssize(added.tops) + std::ssize(added.baskets);
}

Branch Relaxation::root(std::size_t figure) const {
  Branch branch{.fees = std::vector<double>(card_of_fee_.size()), .figure = figure};
  for (const SelectionProblem::Candidate& card : problem_.candidates)
    branch.states.push_back(card.is_kept ? State::in : State::open);
  const std::size_t count = problem_.winner_by == revival::WinnerBy::count ? 0 : 1;
  for (std::size_t earlier = 0; earlier < figure; ++earlier)
    branch.weights[earlier] = earlier == count ? 12 : 2;
  branch.weights[figure] = 1;
  return branch;
}

Relaxation::Room Relaxation::room_in(const Branch& branch) const {
  Room room{places_, problem_.places_for_characters, false};
  for (std::size_t card = 0; card < branch.states.size(); ++card) {
    if (branch.states[card] != State::in) continue;
    const auto [is_character, is_kept] = problem_.candidates[card];
    room.has_character = room.has_character || is_character;
    room.places -= is_kept ? 0 : 1;
    room.for_characters -= is_character && !is_kept ? 1 : 0;
  }
  return room;
}

bool Relaxation::is_possible(const Branch& branch) const {
  const Room room = room_in(branch);
  if (room.places < 0 || room.for_characters < 0) return false;
  for (std::size_t card = 0; card < branch.states.size() && room.places > 0; ++card) {
    if (problem_.candidates[card].is_character && branch.states[card] == State::open) return true;
  }
  return room.has_character;
}

// Finds the play on one Location with the highest weighted score minus fees, and returns that amount. It adds
// the play to `score`, and subtracts 1 from the slope of each fee that is paid.
double Relaxation::best_play(const Location& location, const Branch& branch, Bound& bound,
                             Score& score) const {
  const auto fee = [&](std::size_t position) {
    const State state = branch.states[card_of_fee_[position]];
    return state == State::open ? branch.fees[position] : state == State::in ? 0 : forbidden;
  };
  std::array<double, most_baskets> fees_of;  // the total fee for each subset of the Location's Resources
  fees_of[0] = 0;
  for (std::size_t i = 0, sets = 1; i < location.resources; ++i, sets *= 2) {
    const double one = fee(location.first_fee + i);
    for (std::size_t set = 0; set < sets; ++set) fees_of[sets + set] = fees_of[set] + one;
  }
  // For each basket, the best of those that cost no more.
  std::array<std::pair<double, const Basket*>, most_baskets> best_up_to;
  for (std::size_t i = 0; i < location.baskets.size(); ++i) {
    const Basket& basket = location.baskets[i];
    const double gain =
        branch.weights[0] * basket.score[0] + branch.weights[1] * basket.score[1] - fees_of[basket.picks];
    best_up_to[i] = i == 0 || gain > best_up_to[i - 1].first ? std::pair(gain, &basket) : best_up_to[i - 1];
  }
  const Top* best = &location.tops.front();
  double most = -forbidden;
  for (const Top& top : location.tops) {
    const double gain = best_up_to[top.best_basket].first + branch.weights[2] * top.impact -
                        fee(top.character) - (top.partner ? fee(*top.partner) : 0);
    if (gain > most) std::tie(best, most) = std::pair(&top, gain);
  }

  const Basket& bought = *best_up_to[best->best_basket].second;
  score = {score[0] + bought.score[0], score[1] + bought.score[1], score[2] + best->impact};
  for (auto picks = bought.picks; picks != 0; picks &= picks - 1)
    --bound.slope[location.first_fee + std::countr_zero(picks)];
  --bound.slope[best->character];
  if (best->partner) --bound.slope[*best->partner];
  return most;
}

// Fills the deck's free places with the open cards that collect the most in fees, and returns what they
// collect.
double Relaxation::choose_cards(const Branch& branch, Bound& bound) const {
  std::vector<std::size_t> open;
  for (std::size_t card = 0; card < branch.states.size(); ++card) {
    bound.chosen[card] = branch.states[card] == State::in;
    if (branch.states[card] == State::open) open.push_back(card);
  }
  std::ranges::sort(open, {}, [&](std::size_t card) { return std::pair(-bound.fees_collected[card], card); });

  Room room = room_in(branch);
  double collected = 0;
  bound.least_chosen = forbidden;
  for (const std::size_t card : open) {
    const bool is_character = problem_.candidates[card].is_character;
    // The last place is reserved for a Character until the deck has one.
    if (is_character ? room.places == 0 || room.for_characters == 0
                     : room.places <= (room.has_character ? 0 : 1)) {
      bound.best_left_out = std::max(bound.best_left_out, bound.fees_collected[card]);
      continue;
    }
    room = {room.places - 1, room.for_characters - (is_character ? 1 : 0),
            room.has_character || is_character};
    bound.chosen[card] = true;
    collected += bound.least_chosen = bound.fees_collected[card];
  }
  if (room.places > 0) bound.least_chosen = 0;
  return collected;
}

Bound Relaxation::bound(const Branch& branch, const Score& target) const {
  const std::size_t cards = branch.states.size();
  Bound bound{.chosen = std::vector<bool>(cards),
              .fees_collected = std::vector<double>(cards),
              .slope = std::vector<double>(card_of_fee_.size() + branch.figure)};
  Score score{};
  for (const Location& location : locations_) bound.surplus += best_play(location, branch, bound, score);
  for (std::size_t fee = 0; fee < card_of_fee_.size(); ++fee)
    bound.fees_collected[card_of_fee_[fee]] += branch.fees[fee];
  bound.surplus += choose_cards(branch, bound);

  for (std::size_t fee = 0; fee < card_of_fee_.size(); ++fee) {
    const double slope = bound.slope[fee] + (bound.chosen[card_of_fee_[fee]] ? 1 : 0);
    const bool is_stuck =
        branch.states[card_of_fee_[fee]] != State::open || (slope > 0 && branch.fees[fee] == 0);
    bound.slope[fee] = is_stuck ? 0 : slope;
  }
  for (std::size_t figure = 0; figure <= branch.figure; ++figure) {
    bound.surplus -= branch.weights[figure] * target[figure];
    if (figure < branch.figure) bound.slope[card_of_fee_.size() + figure] = score[figure] - target[figure];
  }
  return bound;
}

void Relaxation::descend(Branch& branch, const std::vector<double>& direction, double drop) const {
  const std::size_t count = problem_.winner_by == revival::WinnerBy::count ? 0 : 1;
  const auto agility = [&](std::size_t i) {
    return i < card_of_fee_.size()            ? 1
           : i - card_of_fee_.size() == count ? count_step_scale
                                              : value_step_scale;
  };
  double steepness = 1;
  for (std::size_t i = 0; i < direction.size(); ++i) steepness += agility(i) * direction[i] * direction[i];
  for (std::size_t i = 0; i < direction.size(); ++i) {
    double& moved = i < card_of_fee_.size() ? branch.fees[i] : branch.weights[i - card_of_fee_.size()];
    moved = std::max(0.0, moved - agility(i) * direction[i] * drop / steepness);
  }
}

Score Relaxation::score_of(const std::vector<bool>& chosen) const {
  const auto is_held = [&](std::size_t fee) { return chosen[card_of_fee_[fee]]; };
  Score total{};
  for (const Location& location : locations_) {
    const Top& top = *std::ranges::find_if(location.tops, [&](const Top& one) {
      return is_held(one.character) && (!one.partner || is_held(*one.partner));
    });
    unsigned long lacking = 0;
    for (std::size_t i = 0; i < location.resources; ++i)
      lacking |= is_held(location.first_fee + i) ? 0 : 1UL << i;
    Score best{};
    for (std::size_t i = 0; i <= top.best_basket; ++i) {
      if ((location.baskets[i].picks & lacking) == 0) best = std::max(best, location.baskets[i].score);
    }
    total = {total[0] + best[0], total[1] + best[1], total[2] + top.impact};
  }
  return total;
}

}  // namespace steward::analysis
