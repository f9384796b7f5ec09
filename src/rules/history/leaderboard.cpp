#include "rules/history/leaderboard.hpp"

#include <algorithm>
#include <utility>

#include "rules/core/names.hpp"
#include "rules/core/ranks.hpp"

namespace steward::history {

void Leaderboard::add(const std::string& name, int points, Outcome outcome) {
  Standing& standing = by_key_.try_emplace(person_key(name), Standing{.name = name}).first->second;
  ++standing.games;
  standing.wins += outcome == Outcome::won ? 1 : 0;
  standing.points += points;
  standing.best = std::max(standing.best, points);
}

std::vector<Standing> Leaderboard::standings() const {
  std::vector<Standing> all;
  all.reserve(by_key_.size());
  for (const auto& [key, standing] : by_key_) all.push_back(standing);
  const auto merit = [](const Standing& standing) { return std::pair(standing.wins, standing.points); };
  std::ranges::stable_sort(all, std::greater(), merit);
  assign_ranks(all, merit);
  return all;
}

}  // namespace steward::history
