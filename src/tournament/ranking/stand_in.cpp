#include "tournament/ranking/stand_in.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "tournament/ranking/standings.hpp"

namespace steward::tournament {

std::string unused_stand_in(const std::vector<std::string>& taken) {
  const std::set names(taken.begin(), taken.end());
  for (int number = 1;; ++number) {
    if (std::string name = fmt::format("Former player {}", number); !names.contains(name)) return name;
  }
}

std::string stand_in_for(Event event, PlayerId player, std::vector<std::string> taken) {
  const auto order = [&] { return mapped(standings(event, event[player].division), &Standing::player); };
  const std::vector<PlayerId> before = order();
  std::string first = unused_stand_in(taken);
  // A large tie takes many tries, and in a large event each is slow.
  const std::size_t most_tries =
      event.is_log() ? 0 : std::min<std::size_t>(500, 20'000 / event.players.size());
  for (std::size_t tries = 0; tries < most_tries; ++tries) {
    event[player].name = taken.emplace_back(unused_stand_in(taken));
    if (order() == before) return taken.back();
  }
  return first;
}

}  // namespace steward::tournament
