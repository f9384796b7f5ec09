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
  // At least one deck. Their order makes no difference.
  Opposition(const revival::Terms& terms, std::vector<revival::Deck> decks);

  std::size_t size() const { return decks_.size(); }
  // That they hand over, with one entry for each deck that has it.
  std::vector<revival::CardId> locations() const;
  // What they buy there themselves, added up.
  std::map<revival::CardId, Figures> figures_on(const std::vector<revival::CardId>& locations) const;
  // Those on which they do worst first.
  std::vector<revival::CardId> hardest_first(std::vector<revival::CardId> locations) const;

  // Against each of them equally often, with the best play that we have. In Basic it is exact.
  Outcomes outcomes(const revival::Deck& deck, const Simulation& simulation, const Workers& workers) const;
  // A quick figure to compare decks by: the chance with greedy play, and a little for the margin. One seed
  // gives every deck the same opponents and the same order of their Locations.
  double merit(const revival::Deck& deck, const Simulation& simulation) const;

 private:
  std::size_t matches_for(const Simulation& simulation) const;
  revival::Match play(const revival::Holding& own, Player player, Seed seed, std::size_t index) const;
  Outcomes outcomes_of(const revival::Match& played) const;

  revival::Terms terms_;
  std::vector<revival::Deck> decks_;
  std::vector<revival::Holding> holdings_;
};

}  // namespace steward::analysis
