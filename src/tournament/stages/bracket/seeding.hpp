// Who starts a bracket, and where.
#pragma once

#include <optional>
#include <vector>

#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {

struct Seeding {
  Field field;
  std::vector<std::optional<PlayerId>> seeds;  // as the graph counts them
  Notices notices;
};

// From the standings after a cut, else from the organiser's seeds and the lot. Gives each player their seed.
Seeding seed_bracket(Event& event, DivisionId division, const Round& round);

}  // namespace steward::tournament::bracket
