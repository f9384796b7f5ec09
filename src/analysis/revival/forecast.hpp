// The strong player's estimates for the remaining games. It cannot see the other deck or the next Locations,
// and it does not search the catalog either, whose contents could give them away. It assumes that the
// opponent has as many cards of each type as its own deck, minus those seen in the discards.
//
// A card's worth is the number of Resources that it is expected to add to the remaining games.
#pragma once

#include <vector>

#include "analysis/revival/rival.hpp"

namespace steward::analysis {

class Forecast {
 public:
  explicit Forecast(const View& view);

  Supply their_supply() const { return their_supply_; }

  // Returns what the later games lose if this card is played now, after `played` others of the same kind.
  double worth(revival::CardId card, int played = 0) const;
  double disaster_worth() const;

  // Returns a score that is mainly the chance of winning the match, given the chance of winning this game and
  // the worth of the cards spent on it.
  double prospects(double chance_now, double spent) const;

 private:
  double demand(double chance_per_game, int copies) const;
  double points_worth(revival::CardId card) const;
  int points(revival::CardId card) const;
  int held(revival::CardType type, std::optional<revival::ResourceType> kind = {}) const;
  double worth_used_up(const std::vector<revival::CardId>& discards) const;

  const View& view_;
  const revival::Terms& terms_;
  int games_to_come_;
  int lead_in_games_;
  Supply their_supply_;
  double scarcity_ = 1;  // how much one more card for a Resource matters, from 0 to 1
  double lead_in_cards_ = 0;
};

}  // namespace steward::analysis
