#include "rules/history/leaderboard.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/ranks.hpp"

namespace steward::history {

void Leaderboard::add(const std::string& name, int points, Outcome outcome) {
  Standing& standing =
      by_key_.try_emplace(in_natural_order(person_key(name)), Standing{.name = name}).first->second;
  ++standing.games;
  standing.wins += outcome == Outcome::won ? 1 : 0;
  standing.points += points;
  standing.best = std::max(standing.best, points);
}

std::vector<Standing> Leaderboard::standings() const {
  auto all = mapped(by_key_, [](const auto& keyed) { return keyed.second; });
  const auto merit = [](const Standing& standing) { return std::pair(standing.wins, standing.points); };
  std::ranges::stable_sort(all, std::greater(), merit);
  assign_ranks(all, merit);
  return all;
}

}  // namespace steward::history
