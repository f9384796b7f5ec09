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

// Builds an event from the rows. Unless they say otherwise, players who are absent from the last round have
// dropped. The event is finished unless its plan, from the rows or from `given`, has rounds left to play.
// Throws one Error that lists every faulty row.
Event past_event(std::string_view name, Seed seed, const PlanChange& given, std::vector<MatchRow> rows,
                 const HouseRules& rules = {});

}  // namespace steward::tournament
