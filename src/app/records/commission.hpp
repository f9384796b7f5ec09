#pragma once

#include "app/commission/replay.hpp"
#include "app/records/logs.hpp"
#include "app/workspace.hpp"
#include "views/commission/results.hpp"

namespace steward::app {

// For a result that is reported. With a seed and a catalog, the deal is made again to identify it.
commission::Record reported_commission(const commission::Setup& setup, std::optional<Seed> seed,
                                       const commission::Result& result, Catalogs& catalogs);
// Throws an Error if the game is not over.
commission::Record replayed_commission(const ReplayedCommission& game);

// A table has one result for each deal. A correction that names no game is for that of its deal and table.
views::Receipt record_commission(const Workspace& workspace, commission::Record record, const LogTerms& log);
views::Receipt remove_commission_game(const Workspace& workspace, int number);

views::CommissionResults commission_results(const Workspace& workspace, NameStyle names);

}  // namespace steward::app
