#include "tournament/schedule/lot.hpp"

#include <algorithm>
#include <limits>

#include "base/names.hpp"

namespace steward::tournament {

std::vector<PlayerId> by_lot(const Event& event, DivisionId division, const Round& round) {
  const Seed seed = derive(derive(derive(event.seed, "pairing"), round.number), round.attempt);
  std::vector<PlayerId> players = event.active_in(division);
  PerPlayer<Seed> lots(event);
  for (const PlayerId player : players) lots[player] = derive(seed, person_key(event[player].name));
  std::ranges::sort(players, {}, [&](PlayerId player) { return lots[player]; });
  return players;
}

std::vector<PlayerId> by_seed(const Event& event, DivisionId division, const Round& round) {
  std::vector<PlayerId> players = by_lot(event, division, round);
  std::ranges::stable_sort(players, {}, [&](PlayerId player) {
    return event[player].chosen_seed.value_or(std::numeric_limits<int>::max());
  });
  return players;
}

void add_awarded_byes(const Event& event, const std::vector<PlayerId>& players, Round& round) {
  for (const PlayerId player : players) {
    if (event[player].arranged_for(round.number) != Arrangement::awarded_bye) continue;
    round.append(Match::bye_for(player, MatchKind::awarded_bye)).reason = Reason::awarded;
  }
}

}  // namespace steward::tournament
