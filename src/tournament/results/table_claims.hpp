#pragma once

#include "tournament/results/reporting.hpp"

namespace steward::tournament {

// The part of `locate` for the games that are played at tables. A claim that names players must name just
// those who sat at one.
Located locate_table(const Event& event, const Directory& directory, const Claim& claim);

// What the organiser should hear of a table's result that leaves figures out.
Notices gaps_in(const Event& event, MatchId match);

}  // namespace steward::tournament
