#pragma once

#include "tournament/event/event.hpp"

namespace steward::tournament::tables {

// The tables of this round and of up to `later_rounds` more, planned together. It starts from what the round
// before planned, so a plan changes only as far as the field does.
std::vector<TablePlan> plan_tables(const Event& event, DivisionId division, const Round& round,
                                   int later_rounds);

// The active players who do not sit the round out.
std::vector<PlayerId> playing_in(const Event& event, std::vector<PlayerId> players, int round);

}  // namespace steward::tournament::tables
