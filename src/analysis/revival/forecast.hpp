// The strong player's guesses. It cannot see the other deck or the Locations to come, and it does not look
// at the catalog either, whose contents could give them away. It assumes an opponent built like itself, less
// what the discards show to be gone.
//
// Everything is measured in Resources: a haul's strength, and what a card is likely to add to a later one.
#pragma once

#include <vector>

#include "analysis/revival/player.hpp"

namespace steward::analysis {

class Forecast {
 public:
  explicit Forecast(const View& view);

  double strength(const revival::Haul& haul) const;

  // What the opponent is likely to buy with this much Impact.
  struct Rival {
    double strength = 0;
    // What each of one's own Disasters is likely to take from that, the largest first.
    std::vector<double> damage;
  };
  Rival rival(int impact) const;

  // What the later games lose if this card is played now, after `played` other copies or cards like it.
  double worth(revival::CardId card, int played = 0) const;
  double disaster_worth() const;
  // What they gain if this discard is retrieved.
  double retrieval_worth(revival::CardId card) const;

  static double chance_of_game(double lead);
  // Of the match, given the chance of this game and the worth of the cards spent on it.
  double prospects(double chance_now, double spent) const;

 private:
  double demand(double chance_per_game, int copies) const;
  double points_worth(revival::CardId card) const;
  int points(revival::CardId card) const;
  int held(revival::CardType type, std::optional<revival::ResourceType> kind = {}) const;
  double drain(const std::vector<revival::CardId>& discards) const;

  const View& view_;
  const revival::Terms& terms_;
  int games_to_come_;
  int lead_in_games_;
  double has_resource_ = 0;   // the chance that the opponent holds a given listed Resource
  double has_versatile_ = 0;  // and a Versatile card for it
  double lead_in_cards_ = 0;
};

}  // namespace steward::analysis
