#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/catalogs.hpp"
#include "formats/commission/log.hpp"
#include "tournament/operations/log.hpp"
#include "views/commission/odds.hpp"

namespace steward::app {

// A log that has been read and refereed. It stays where it is made, as the Replay points into the Catalog.
struct ReplayedCommission {
  ReplayedCommission(const std::string& path, Catalogs& catalogs, const formats::OuterRules& rules,
                     const commission::Until& until = {});
  ReplayedCommission(const ReplayedCommission&) = delete;
  ReplayedCommission& operator=(const ReplayedCommission&) = delete;

  commission::Catalog catalog;
  commission::Log log;
  commission::Replay replay;
};

struct OutreachPlan {
  std::optional<std::string> player;  // may be left out when playing alone
  std::vector<std::string> team;
  std::optional<int> faith;  // instead of the team's
  int modifier = 0;          // besides those of the cards in play
};

// For an Outreach on the table as the replay leaves it.
views::CommissionOdds outreach_odds(const ReplayedCommission& game, const OutreachPlan& plan);

// Returns a game whose result is typed. With a seed and a catalog, the deal is made again, to identify it.
tournament::LoggedGame reported_game(const commission::Setup& setup, std::optional<Seed> seed,
                                     const events::TableResult& result, Catalogs& catalogs);

// Throws an Error if the game is not over.
tournament::LoggedGame replayed_game(const ReplayedCommission& game);

}  // namespace steward::app
