#pragma once

#include "tournament/stages/rounds.hpp"

namespace steward::tournament {

// After an earlier knockout match has got a new winner: pairs the next round to suit, and takes back any
// rounds after that. Unless results may be discarded, it refuses and names the later matches affected.
Notices repair_bracket(Event& event, MatchId corrected, Results results);

}  // namespace steward::tournament
