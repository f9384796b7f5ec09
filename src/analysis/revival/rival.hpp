// What the opponent may buy in this game. Their Location lies open, and their deck does not, so each of the
// 64 sets of listed Resources that they might hold is weighed by its chance.
#pragma once

#include <vector>

#include "analysis/revival/player.hpp"

namespace steward::analysis {

// The chance that the opponent has a card for one listed Resource.
struct Supply {
  double itself = 0;
  double versatile = 0;
};

class Rival {
 public:
  Rival(const View& view, Supply supply, int impact);

  // Of winning the game with this haul, after playing the `disasters` most promising Disasters at hand.
  double chance_against(const revival::Haul& haul, int disasters) const;
  // How many Disasters at hand could hit anything.
  int targets() const { return static_cast<int>(hits_.size()); }

 private:
  struct Outcome {
    int rank;
    double chance_up_to;  // of this outcome or a worse one
  };
  struct Hit {
    double chance = 0;
    int value = 0;
  };

  int rank(const revival::Haul& haul) const;
  void find_hits(const View& view, const std::vector<double>& exposed);

  revival::WinnerBy winner_by_;
  std::vector<Outcome> outcomes_;  // the worst first
  std::vector<Hit> hits_;          // the likeliest first
};

}  // namespace steward::analysis
