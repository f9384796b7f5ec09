#include "rules/revival/scoring.hpp"

#include <cstdlib>

namespace steward::revival {

std::optional<Win> winner(const BySeat<Haul>& hauls, WinnerBy by) {
  const auto on = [&](Criterion criterion, int Haul::*figure) -> std::optional<Win> {
    if (hauls.first.*figure == hauls.second.*figure) return std::nullopt;
    return Win{hauls.first.*figure > hauls.second.*figure ? Seat::first : Seat::second, criterion};
  };
  const auto on_count = on(Criterion::count, &Haul::count);
  const auto on_value = on(Criterion::value, &Haul::value);
  if (on_count && (by == WinnerBy::count || !on_value)) return on_count;
  return on_value ? on_value : on(Criterion::impact, &Haul::impact);
}

std::array<int, 3> ranking_of(const Haul& haul, WinnerBy by) {
  if (by == WinnerBy::count) return {haul.count, haul.value, haul.impact};
  return {haul.value, haul.count, haul.impact};
}

bool beats(const Haul& one, const Haul& other, WinnerBy by) {
  return ranking_of(one, by) > ranking_of(other, by);
}

Win break_tie(const BySeat<Haul>& totals, Seed lot) {
  if (const auto win = winner(totals, WinnerBy::count)) return *win;
  return {Random(derive(lot, "lot")).pick(seats), Criterion::lot};
}

std::optional<Seat> MatchScore::winner() const {
  if (wins.first == wins.second) return std::nullopt;
  return wins.first > wins.second ? Seat::first : Seat::second;
}

bool MatchScore::settled(int best_of) const {
  // If more games were played than `best_of`, as can happen in a best-of-one, the match counts as one of the
  // usual length.
  const int left = (games() > best_of ? games_per_match : best_of) - games();
  return left == 0 || std::abs(wins.first - wins.second) > left;
}

}  // namespace steward::revival
