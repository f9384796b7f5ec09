// Orders the players for pairing, at random or by seed.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Returns the active players in a seeded random order. Each player's random key is derived from their name,
// so neither the order of entry nor alphabetical order has any effect.
std::vector<PlayerId> by_lot(const Event& event, DivisionId division, const Round& round);

// Returns the order of by_lot(), except that players whom the organiser seeded come first, by seed.
std::vector<PlayerId> by_seed(const Event& event, DivisionId division, const Round& round);

// Adds the byes that the organiser has awarded to any of these players for this round.
void add_awarded_byes(const Event& event, const std::vector<PlayerId>& players, Round& round);

}  // namespace steward::tournament
