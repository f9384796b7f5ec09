// A match loss forfeits the player's match. A game loss must show in the score that is reported for it.
#pragma once

#include <optional>
#include <string_view>

#include "tournament/operations/reporting.hpp"

namespace steward::tournament {

Recorded penalise(Event& event, PlayerId player, std::optional<int> round, PenaltyKind kind,
                  std::string_view reason, Overwriting overwriting);

// The player's newest of this kind.
Notices withdraw_penalty(Event& event, PlayerId player, std::optional<int> round, PenaltyKind kind);

// Refuses a result that leaves one out.
void check_penalties(const Event& event, MatchId match, const MatchResult& result);

}  // namespace steward::tournament
