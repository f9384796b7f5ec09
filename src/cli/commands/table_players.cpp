#include "cli/commands/table_players.hpp"

#include "base/limits.hpp"
#include "base/prose.hpp"

namespace steward::cli {

TypedPlayers typed_players(const Call& call, int fewest) {
  const auto typed = call.get(table_players);
  if (!typed) return {};
  // Anything that looks like a number is parsed as one, so that "2.5" is refused and does not become a name.
  if (typed->find_first_not_of("0123456789+-., ") == std::string::npos)
    return {*call.get(Number{table_players.name, fewest, limits::players, ""})};
  const auto names = split(*typed, ',');
  return {static_cast<int>(names.size()), {names.begin(), names.end()}};
}

}  // namespace steward::cli
