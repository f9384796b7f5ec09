// Estimates what the opponent will buy in this game. Their Location is visible but their deck is not, so each
// of the 64 sets of listed Resources that they might hold is weighted by its probability.
#pragma once

#include <vector>

#include "analysis/revival/player.hpp"

namespace steward::analysis {

// The chances that the opponent can supply one listed Resource: with the card itself, or with a Versatile
// card.
struct Supply {
  double itself = 0;
  double versatile = 0;
};

class OpponentModel {
 public:
  OpponentModel(const View& view, Supply supply, int impact);

  // Returns the chance of winning the game with this haul, after playing the `disasters` most promising
  // Disasters at hand.
  double chance_against(const revival::Haul& haul, int disasters) const;
  // Returns how many different types of Disaster at hand could hit anything.
  int targets() const { return static_cast<int>(hits_.size()); }

 private:
  struct Outcome {
    int rank;
    double chance_up_to;  // the probability of this outcome or a lower-ranked one
  };
  struct Hit {
    double chance = 0;
    int value = 0;
  };

  int rank(const revival::Haul& haul) const;
  void find_hits(const View& view, const std::vector<double>& exposed);

  revival::WinnerBy winner_by_;
  std::vector<Outcome> outcomes_;  // the lowest rank first
  std::vector<Hit> hits_;          // the likeliest first
};

}  // namespace steward::analysis
