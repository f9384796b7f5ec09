#pragma once

#include "analysis/revival/player.hpp"

namespace steward::analysis {

// The random elements of a match. The order of the Locations is random too, because all three get played and
// a player knows nothing of the opponent's deck.
struct Deal {
  revival::BySeat<std::vector<revival::CardId>> locations;  // what each seat hands over, one for each game
  std::vector<revival::CardId> field_events;                // top first
  Seed choices{};                                           // seeds the players that choose at random
};

// Returns each different Location that the player has at hand, in the catalog's order.
std::vector<revival::CardId> locations_of(const revival::Terms& terms, const revival::Holding& holding);

Deal deal(const revival::Match& match, Seed seed);

// Plays the match on, for as many games as the deal has Locations. Every move is checked by Match::play.
revival::Match play_out(revival::Match match, revival::BySeat<Player> players, const Deal& deal);

}  // namespace steward::analysis
