#include "tournament/stages/swiss/costs.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "rules/core/events.hpp"

namespace steward::tournament::swiss {
namespace {

constexpr Cost most_pairs = limits::players / 2 + 1;
constexpr Cost most_points = Cost{events::Points::most} * limits::rounds + 1;
constexpr Cost dearest_pairing =
    most_pairs * (limits::rounds + 1) * most_points * (most_pairs * most_points * most_points) * most_pairs;
static_assert(dearest_pairing < Cost{1} << 100, "leave LEMON ample room for its sums");

}  // namespace

Costs::Costs(const Field& field) : field_(field) {
  Cost points = 0;
  Cost byes = 0;
  for (const Entrant& entrant : field.entrants) {
    points = std::max<Cost>(points, entrant.points);
    byes = std::max<Cost>(byes, entrant.byes);
  }
  const Cost pairs = field.nodes() / 2;

  // The aims are weighted from the last to the first. `most` is how many units of an aim one pairing can
  // have.
  Cost next = 1;
  const auto weigh = [&next](Cost& unit, Cost most) {
    unit = next;
    next *= most + 1;
  };
  if (field.keep_apart == KeepApart::weak) weigh(shared_group_, pairs);
  weigh(squared_gap_, pairs * points * points);
  weigh(bye_point_, points);
  if (field.keep_apart == KeepApart::strong) weigh(shared_group_, pairs);
  weigh(earlier_bye_, byes);
  weigh(rematch_, pairs);
}

Cost Costs::of(int a, int b) const {
  const Entrant& first = field_.entrants[std::min(a, b)];
  if (field_.is_bye(std::max(a, b))) return earlier_bye_ * first.byes + bye_point_ * first.points;
  const Entrant& second = field_.entrants[std::max(a, b)];
  return (first.has_met(std::max(a, b)) ? rematch_ : 0) + of_point_gap(first.points - second.points) +
         (first.shares_group(second) ? shared_group_ : 0);
}

}  // namespace steward::tournament::swiss
