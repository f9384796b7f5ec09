#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/catalogs.hpp"
#include "formats/commission/log.hpp"
#include "tournament/operations/log.hpp"
#include "views/commission/odds.hpp"

namespace steward::app {

// A game log that has been read and refereed. It cannot be copied or moved, because `replay` points into
// `catalog`.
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
  std::optional<int> faith;  // replaces the team's Faith
  int modifier = 0;          // added to the modifiers of the cards in play
};

// Returns the odds of an Outreach from the position at which the replay stops.
views::CommissionOdds outreach_odds(const ReplayedCommission& game, const OutreachPlan& plan);

// Returns a game to record, from a result that the user typed. With a seed and a catalog, the cards are dealt
// again in order to compute the deal's fingerprint.
tournament::LoggedGame reported_game(const commission::Setup& setup, std::optional<Seed> seed,
                                     const events::TableResult& result, Catalogs& catalogs);

// Returns a game to record, from a replayed log. Throws an Error if the game is not over.
tournament::LoggedGame replayed_game(const ReplayedCommission& game);

}  // namespace steward::app
