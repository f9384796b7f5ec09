#include "analysis/revival/odds.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "analysis/revival/autoplay.hpp"

namespace steward::analysis {

using namespace revival;

double Outcomes::chance() const {
  return static_cast<double>(2 * wins + draws) / static_cast<double>(2 * matches());
}

void Outcomes::add(MatchScore score) {
  const auto winner = score.winner();
  ++(!winner ? draws : winner == Seat::first ? wins : losses);
}

void Outcomes::add(const Outcomes& more) {
  *this = {wins + more.wins, draws + more.draws, losses + more.losses};
}

Outcomes outcomes_of_all_pairings(const Match& played) {
  const std::vector<PlayedGame>& games = played.games();
  std::vector<std::size_t> order(games.size());
  std::iota(order.begin(), order.end(), 0);
  Outcomes outcomes;
  do {
    MatchScore score;
    for (std::size_t game = 0; game < games.size(); ++game)
      score.add(winner({games[game].result.hauls.first, games[order[game]].result.hauls.second},
                       played.terms().winner_by));
    outcomes.add(score);
  } while (std::ranges::next_permutation(order).found);
  return outcomes;
}

Outcomes basic_outcomes(const Match& match) {
  const Player player = best_player(Format::basic);
  return outcomes_of_all_pairings(play_out(match, {player, player}, deal(match, {})));
}

Outcomes simulate(const Match& match, BySeat<Player> players, std::size_t matches, Seed seed,
                  const Workers& workers) {
  Outcomes outcomes;
  std::mutex mutex;
  for_each_index(matches, workers, [&](std::size_t index) {
    const Match played = play_out(match, players, deal(match, derive(seed, index)));
    const std::scoped_lock lock(mutex);
    outcomes.add(played.score());
  });
  return outcomes;
}

}  // namespace steward::analysis
