// The commands that change an event's players. A player may be given by number, or by an unambiguous part of
// the name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/event/scope.hpp"
#include "tournament/operations/roster.hpp"

namespace steward::app {

views::Receipt change_players(const Scope& scope, const std::vector<std::string>& players,
                              tournament::Details details);

enum class TheirMatches { keep, annul };
views::Receipt drop_players(const Scope& scope, const std::vector<std::string>& players,
                            TheirMatches matches = TheirMatches::keep);
// Checks players in. If `players` is empty, it checks in everyone who has not left.
views::Receipt check_in_players(const Scope& scope, const std::vector<std::string>& players);
views::Receipt cancel_check_ins(const Scope& scope, const std::vector<std::string>& players);
views::Receipt remove_players(const Scope& scope, const std::vector<std::string>& players);
views::Receipt reinstate_player(const Scope& scope, const std::string& player);
views::Receipt arrange_round(const Scope& scope, const std::string& player, std::optional<int> round,
                             std::optional<tournament::Arrangement> arrangement);

// Returns a player's details as one line, such as "Juniors, group Calvary, no fixed table".
std::string details_line(const tournament::Event& event, tournament::PlayerId player);

}  // namespace steward::app
