// Who starts a bracket, and where.
#pragma once

#include <optional>
#include <vector>

#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {

struct Seeding {
  Field field;
  std::vector<std::optional<PlayerId>> seeds;  // indexed as the graph's Feed::index
  Notices notices;
};

// Seeds a bracket, and sets Player::seed. After a cut, the order comes from the standings. Otherwise it comes
// from the organiser's seeds, and then from a random draw.
Seeding seed_bracket(Event& event, DivisionId division, const Round& round);

// Seeds those who missed a cut that is already made. `main` is the size of the main bracket, whose seeds are
// left empty.
Seeding seed_consolation(Event& event, DivisionId division, int main);

}  // namespace steward::tournament::bracket
