// The decks that a deck is meant to beat.
#pragma once

#include <vector>

#include "analysis/revival/assessment.hpp"
#include "analysis/revival/odds.hpp"

namespace steward::analysis {

struct Simulation {
  std::size_t matches = 0;
  Seed seed{};
};

class Opposition {
 public:
  // There must be at least one deck. The order of the decks makes no difference.
  Opposition(const revival::Terms& terms, std::vector<revival::Deck> decks);

  std::size_t size() const { return decks_.size(); }
  // Returns the Locations that the opponents hand over, with one entry for each deck that has the Location.
  std::vector<revival::CardId> locations() const;
  // Returns what the opponents buy on each of these Locations, summed over their decks.
  std::map<revival::CardId, Figures> figures_on(const std::vector<revival::CardId>& locations) const;
  // Sorts the Locations so that those on which the opponents do worst come first.
  std::vector<revival::CardId> hardest_first(std::vector<revival::CardId> locations) const;

  // Plays the deck against each opponent equally often, using best_player(). In Basic the result is exact.
  Outcomes outcomes(const revival::Deck& deck, const Simulation& simulation, const Workers& workers) const;
  // Returns a quick score for comparing decks: the chance of winning when both sides play as `player`, plus a
  // small term for the winning margin. One seed gives every deck the same opponents and the same order of
  // their Locations.
  double merit(const revival::Deck& deck, const Simulation& simulation, Player player) const;

 private:
  std::size_t matches_for(const Simulation& simulation) const;
  revival::Match play(const revival::Holding& own, Player player, Seed seed, std::size_t index) const;
  Outcomes outcomes_of(const revival::Match& played) const;

  revival::Terms terms_;
  std::vector<revival::Deck> decks_;
  std::vector<revival::Holding> holdings_;
};

}  // namespace steward::analysis
