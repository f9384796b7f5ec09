// Returns the Swiss stage, in which players meet others with the same points.
#pragma once

#include <vector>

#include "tournament/schedule/stage.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament::swiss {

const Stage& stage();

int default_rounds(int players);

enum class Points { count, ignore };

// Returns the best matches among these players by the aims in costs.hpp, with the bye last. The order of
// `players` is the last tie-break. Players who have a bye or a round off arranged are left out.
std::vector<Match> match_by_aims(const Event& event, const std::vector<PlayerId>& players,
                                 const PerPlayer<Tally>& tallies, int round, int later_rounds, Points points);

}  // namespace steward::tournament::swiss
