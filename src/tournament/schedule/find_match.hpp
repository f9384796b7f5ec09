// Finds a match by its table or by one of its players.
#pragma once

#include <optional>

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// If no round is given, these search each division's last round.
MatchId match_at(const Event& event, int table, std::optional<int> round = std::nullopt);
MatchId match_of(const Event& event, PlayerId player, std::optional<int> round = std::nullopt);

Error nothing_paired(const Event& event);

// Throws unless some division has paired this round.
void require_paired(const Event& event, int round);

}  // namespace steward::tournament
