// Works out a database's season, and keeps the options that the club has chosen for it.
#pragma once

#include "app/event/scope.hpp"
#include "store/season_options.hpp"
#include "tournament/ranking/season.hpp"

namespace steward::app {

using store::SeasonOptions;

tournament::Season season_of(const Workspace& workspace, const tournament::SeasonTerms& terms);
// Returns the season of the session's game, without the session's own event.
tournament::Season season_before(Session& session, tournament::SeasonTerms terms);

SeasonOptions stored_season_options(const Workspace& workspace);

enum class EarlierOptions { keep, clear };
views::Receipt set_season_options(const Workspace& workspace, const SeasonOptions& given,
                                  EarlierOptions earlier);

}  // namespace steward::app
