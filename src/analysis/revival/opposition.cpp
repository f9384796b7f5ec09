#include "analysis/revival/opposition.hpp"

#include <algorithm>
#include <mutex>

#include "analysis/revival/autoplay.hpp"
#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;

Opposition::Opposition(const Terms& terms, std::vector<Deck> decks)
    : terms_(terms), decks_(std::move(decks)) {
  for (Deck& deck : decks_) deck = in_order(std::move(deck));
  std::ranges::sort(decks_, {}, [](const Deck& deck) { return std::tie(deck.cards, deck.field_events); });
  // A short simulation meets only a run of the decks, so like decks must not stand together.
  Random(Seed{}).shuffle(decks_);
  holdings_ = mapped(decks_, [&](const Deck& deck) { return Holding(terms_, deck); });
}

std::vector<CardId> Opposition::locations() const {
  std::vector<CardId> all;
  for (const Holding& holding : holdings_) append(all, locations_of(terms_, holding));
  return all;
}

std::map<CardId, Figures> Opposition::figures_on(const std::vector<CardId>& locations) const {
  const Assessor assessor(terms_, locations);
  std::map<CardId, Figures> sums;
  for (const Deck& deck : decks_) {
    for (const auto& [location, figures] : assessor.assess(deck).by_location) sums[location].add(figures);
  }
  return sums;
}

std::vector<CardId> Opposition::hardest_first(std::vector<CardId> locations) const {
  std::map<CardId, Figures> figures = figures_on(locations);
  std::ranges::sort(locations, {}, [&](CardId location) {
    return std::pair(ranking_of(figures[location].haul, terms_.winner_by), location);
  });
  return locations;
}

std::size_t Opposition::matches_for(const Simulation& simulation) const {
  return terms_.format == Format::basic ? std::min(size(), simulation.matches) : simulation.matches;
}

Match Opposition::play(const Holding& own, Player player, Seed seed, std::size_t index) const {
  const Match fresh(terms_, {own, holdings_[(number(seed) % size() + index) % size()]});
  return play_out(fresh, {player, player}, deal(fresh, derive(seed, index)));
}

Outcomes Opposition::outcomes_of(const Match& played) const {
  if (terms_.format == Format::basic) return outcomes_of_all_pairings(played);
  Outcomes one;
  one.add(played.score());
  return one;
}

Outcomes Opposition::outcomes(const Deck& deck, const Simulation& simulation, const Workers& workers) const {
  const Holding own(terms_, in_order(deck));
  Outcomes all;
  std::mutex mutex;
  for_each_index(
      terms_.format == Format::basic ? size() : simulation.matches, workers, [&](std::size_t index) {
        const Outcomes more = outcomes_of(play(own, best_player(terms_.format), simulation.seed, index));
        const std::scoped_lock lock(mutex);
        all.add(more);
      });
  return all;
}

double Opposition::merit(const Deck& deck, const Simulation& simulation, Player player) const {
  // The margin reduces the noise of a simulation. Basic's chances are exact, so there it only breaks ties.
  const double weight_of_a_resource = terms_.format == Format::basic ? 1e-6 : 0.02;
  constexpr double points_for_a_resource = 40;
  const Holding own(terms_, deck);
  const std::size_t matches = matches_for(simulation);
  Outcomes all;
  double margin = 0;
  for (std::size_t index = 0; index < matches; ++index) {
    const Match played = play(own, player, simulation.seed, index);
    all.add(outcomes_of(played));
    const Haul lead = played.totals().first - played.totals().second;
    margin += lead.count + (lead.value + lead.impact / 2.0) / points_for_a_resource;
  }
  return all.chance() + weight_of_a_resource * margin / static_cast<double>(matches);
}

}  // namespace steward::analysis
