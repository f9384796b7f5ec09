// Decides who plays whom in one fixture.
#pragma once

#include <vector>

#include "tournament/schedule/tally.hpp"

namespace steward::tournament::teams {

// Returns a match for each player of the smaller side, with `first`'s player in the first seat. Of the larger
// side, those play who have played least. Within that, as few as possible meet again. Where a choice is left,
// the earlier in a list plays.
std::vector<Match> boards(const std::vector<PlayerId>& first, const std::vector<PlayerId>& second,
                          const PerPlayer<Tally>& tallies);

}  // namespace steward::tournament::teams
