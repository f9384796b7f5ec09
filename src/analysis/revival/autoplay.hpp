#pragma once

#include "analysis/revival/player.hpp"

namespace steward::analysis {

// What chance decides. All three Locations get played and a player knows nothing of the deck that will face
// them, so their order is left to chance too.
struct Deal {
  revival::BySeat<std::vector<revival::CardId>> locations;  // that each seat hands over, one for each game
  std::vector<revival::CardId> field_events;                // top first
  Seed choices{};                                           // for players that choose at random
};

// Each different Location of a deck, in the catalog's order.
std::vector<revival::CardId> locations_of(const revival::Terms& terms, const revival::Holding& holding);

Deal deal(const revival::Match& match, Seed seed);

// Plays as many games as the deal has Locations for. Every move goes through Match::play.
revival::Match play_out(revival::Match match, revival::BySeat<Player> players, const Deal& deal);

}  // namespace steward::analysis
