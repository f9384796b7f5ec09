#include "rules/history/leaderboard.hpp"

#include <algorithm>
#include <utility>

#include "rules/core/names.hpp"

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
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i].rank = i > 0 && merit(all[i]) == merit(all[i - 1]) ? all[i - 1].rank : static_cast<int>(i) + 1;
  }
  return all;
}

}  // namespace steward::history
