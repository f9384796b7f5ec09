#include "analysis/revival/odds.hpp"

#include <algorithm>
#include <mutex>

#include "analysis/revival/autoplay.hpp"

namespace steward::analysis {

using namespace revival;

void Outcomes::add(const Match& match) {
  const auto winner = match.score().winner();
  ++(!winner ? draws : winner == Seat::first ? wins : losses);
}

Outcomes basic_outcomes(const Match& match) {
  Deal line_up;
  for (const Seat seat : seats) line_up.locations[seat] = locations_of(match.terms(), match.holding(seat));
  const Player player = best_player(Format::basic);
  Outcomes outcomes;
  do {
    outcomes.add(play_out(match, {player, player}, line_up));
  } while (std::ranges::next_permutation(line_up.locations.second).found);
  return outcomes;
}

Outcomes simulate(const Match& match, BySeat<Player> players, std::size_t matches, Seed seed,
                  const Workers& workers) {
  Outcomes outcomes;
  std::mutex mutex;
  for_each_index(matches, workers, [&](std::size_t index) {
    const Match played = play_out(match, players, deal(match, derive(seed, index)));
    const std::scoped_lock lock(mutex);
    outcomes.add(played);
  });
  return outcomes;
}

}  // namespace steward::analysis
