// Where an event meets the referee: a table's players, decks and rules in, a result and its sheet out.
#pragma once

#include <vector>

#include "analysis/parallel.hpp"
#include "app/event/scope.hpp"
#include "app/revival/table_play.hpp"
#include "tournament/operations/reporting.hpp"

namespace steward::app {

TableSetting setting_of(Session& session, const Scope& scope, tournament::MatchId match);

// Records the result and files its sheet.
tournament::Recorded record_table(Session& session, tournament::MatchId match, const RefereedMatch& played,
                                  tournament::Source source, tournament::Overwriting overwriting);

// Each table has its own seed, so the order and the number of threads make no difference.
// A match with a penalty is left open, and taken out of `matches`.
tournament::Notices simulate(Session& session, const Scope& scope, std::vector<tournament::MatchId>& matches,
                             const analysis::Progress& progress);

}  // namespace steward::app
