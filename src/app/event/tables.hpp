// Connects an event to the Rise of Revival referee: passes it a table's players, decks and rules, and records
// the result and the match sheet that come back.
#pragma once

#include <vector>

#include "analysis/parallel.hpp"
#include "app/event/scope.hpp"
#include "app/revival/table_play.hpp"
#include "tournament/operations/reporting.hpp"

namespace steward::app {

TableSetting setting_of(Session& session, const Scope& scope, tournament::MatchId match);

// Records a refereed match's result, and stores its sheet with the event.
tournament::Recorded record_table(Session& session, tournament::MatchId match, const RefereedMatch& played,
                                  tournament::Source source, tournament::Overwriting overwriting);

// Simulates these matches and records their results. Each table has its own seed, so the order and the number
// of threads make no difference. A match with a penalty is left open, and removed from `matches`.
tournament::Notices simulate(Session& session, const Scope& scope, std::vector<tournament::MatchId>& matches,
                             const analysis::Progress& progress);

}  // namespace steward::app
