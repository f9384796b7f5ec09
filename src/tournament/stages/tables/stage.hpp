#pragma once

#include "tournament/schedule/stage.hpp"

namespace steward::tournament::tables {

// Rounds in which everyone sits at a table, with as much new company as can be.
const Stage& stage();

// One table of the best, whose scores decide the first places.
const Stage& final_stage();

// The seed that deals a round's cards, where there is a catalog.
Seed seed_for_deals(const Event& event, DivisionId division, const Round& round);

}  // namespace steward::tournament::tables
