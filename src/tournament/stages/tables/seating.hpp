#pragma once

#include "tournament/event/event.hpp"

namespace steward::tournament::tables {

// Plans the tables of this round and of up to `later_rounds` more together. It starts from the previous
// round's plan, so the plan changes only as much as the field does.
std::vector<TablePlan> plan_tables(const Event& event, DivisionId division, const Round& round,
                                   int later_rounds);

// Returns those of `players` who do not sit the round out.
std::vector<PlayerId> playing_in(const Event& event, std::vector<PlayerId> players, int round);

}  // namespace steward::tournament::tables
