#pragma once

#include "tournament/schedule/stage.hpp"

namespace steward::tournament::tables {

// Returns the stage in which everyone sits at a table, with as few repeated meetings as possible.
const Stage& stage();

// Returns the stage of one final table for the leaders, whose scores decide the first places.
const Stage& final_stage();

// Returns the seed from which a round's cards are dealt, if there is a catalog.
Seed seed_for_deals(const Event& event, DivisionId division, const Round& round);

}  // namespace steward::tournament::tables
