// Read-only queries about events: pairings, standings, players and status.
#pragma once

#include <optional>
#include <string>

#include "app/event/scope.hpp"
#include "views/event/event_list.hpp"
#include "views/event/pairings.hpp"
#include "views/event/players.hpp"
#include "views/event/season.hpp"
#include "views/event/standings.hpp"
#include "views/event/status.hpp"
#include "views/event/tie_breaks.hpp"

namespace steward::app {

// The division and round to show. Default: every division, each at its latest round.
struct Selection {
  std::optional<std::string> division;
  std::optional<int> round;
};

views::Pairings pairings_of(tournament::Event event, const Selection& selection);
views::Standings standings_of(tournament::Event event, const Selection& selection);
views::TieBreaks tie_breaks_of(tournament::Event event, const std::string& player, std::optional<int> round);

views::Status status_of(const Scope& scope);
views::PlayerList list_players(const Scope& scope, const std::optional<std::string>& division);
views::PlayerCard show_player(const Scope& scope, const std::string& player);

// Returns the events of the database, or none if there is no database yet.
EventEntries event_entries(const Workspace& workspace);

views::EventList list_events(const Workspace& workspace);

}  // namespace steward::app
