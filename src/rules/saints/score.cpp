#include "rules/saints/score.hpp"

#include <algorithm>

namespace steward::saints {

Score score(const Player& player) {
  const Hand& hand = player.hand;

  Score score{.artifacts = static_cast<int>(hand.artifacts().size())};
  for (const HeldStack& held : hand.stacks()) {
    if (held.is_complete()) score.stacks += held.stack.size;
  }
  if (!player.role) return score;
  const history::Role& role = *player.role;
  const auto completed = [&](Letter stack) { return hand.has_completed(stack); };
  if (!role.stacks.empty() && std::ranges::all_of(role.stacks, completed))
    score.role_stacks = points_for_role_stacks;
  if (role.artifact && hand.holds(*role.artifact)) score.role_artifact = points_for_role_artifact;
  return score;
}

std::vector<Result> results_of(std::span<const Player> players) {
  std::vector<Result> results;
  for (const Player& player : players) results.push_back({player.name, score(player).points()});
  return results;
}

std::vector<std::string> winners(std::span<const Result> results) {
  int most = 0;
  for (const Result& result : results) most = std::max(most, result.points);
  std::vector<std::string> names;
  for (const Result& result : results) {
    if (wins_with(result.points, most)) names.push_back(result.name);
  }
  return names;
}

}  // namespace steward::saints
