#include "tournament/ranking/season.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/ranks.hpp"
#include "tournament/ranking/tally.hpp"

namespace steward::tournament {
namespace {

// Returns how many it removed.
int remove_simulated(Round& round) {
  const auto removed = std::erase_if(round.matches, [](const Match& match) { return match.is_simulated(); });
  if (removed > 0 && std::ranges::none_of(round.matches, &Match::is_reported)) round.matches.clear();
  return static_cast<int>(removed);
}

}  // namespace

void Season::add(Event event) {
  bool counted = false;
  for (Division& division : event.divisions) {
    for (Round& round : division.rounds) simulated_ += remove_simulated(round);
    const auto tallies = tally(event, division.id);
    for (const Player& player : event.players) {
      const Tally& own = tallies[player.id];
      if (own.rounds() == 0) continue;
      counted = true;
      SeasonEntry& entry = by_key_[person_key(player.name)];
      entry.name = player.name;
      entry.events += 1;
      entry.points += own.points();
      entry.wins += own.wins;
      entry.losses += own.losses;
      entry.draws += own.draws;
    }
  }
  if (counted) ++events_;
}

std::vector<SeasonEntry> Season::ranking() const {
  auto entries = mapped(by_key_, [](const auto& keyed) { return keyed.second; });
  std::ranges::stable_sort(entries, std::greater(), &SeasonEntry::points);
  assign_ranks(entries, [](const SeasonEntry& entry) { return entry.points; });
  return entries;
}

}  // namespace steward::tournament
