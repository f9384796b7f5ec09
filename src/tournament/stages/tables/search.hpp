#pragma once

#include "base/random.hpp"
#include "tournament/stages/tables/room.hpp"

namespace steward::tournament::tables {

// Exchanges seats in the planned rounds, for one aim after another, and never leaves the plan worse than it
// was. It is bounded by the work done, not by the clock, so the same seed gives the same plan.
void improve(Room& room, Seed seed);

}  // namespace steward::tournament::tables
