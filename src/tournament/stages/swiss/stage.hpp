// Swiss rounds: players meet others with the same points.
#pragma once

#include <vector>

#include "tournament/schedule/stage.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament::swiss {

const Stage& stage();

int default_rounds(int players);

enum class Points { count, ignore };

// The best matches among these players by the aims of costs.hpp, with the bye last. Their order is the last
// tie-break. Those who are arranged to miss the round are left out.
std::vector<Match> match_by_aims(const Event& event, const std::vector<PlayerId>& players,
                                 const PerPlayer<Tally>& tallies, int round, int later_rounds, Points points);

}  // namespace steward::tournament::swiss
