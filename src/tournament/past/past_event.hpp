// Building an event from results that were played elsewhere. History is taken as it happened, rematches and
// all.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/event/lookup.hpp"
#include "tournament/event/match_row.hpp"
#include "tournament/operations/settings.hpp"

namespace steward::tournament {

// Unless the rows say otherwise, players who are absent from the last round have dropped. The event is
// finished unless the plan, as the rows state it or as it is given, has more to come than the rows hold.
// Throws one Error that lists every faulty row.
Event past_event(std::string_view name, Seed seed, const PlanChange& given, std::vector<MatchRow> rows,
                 const HouseRules& rules = {});

}  // namespace steward::tournament
