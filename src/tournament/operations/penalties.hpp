// Records a penalty. A match loss forfeits the player's match. A game loss must be included in the score that
// is reported for the match. A disqualification takes the player out of the event and its ranking.
#pragma once

#include <optional>
#include <string_view>

#include "tournament/operations/reporting.hpp"

namespace steward::tournament {

Recorded penalise(Event& event, PlayerId player, std::optional<int> round, PenaltyKind kind,
                  std::string_view reason, Overwriting overwriting);

// Withdraws the player's most recent penalty of this kind, in `round` if that is given.
Notices withdraw_penalty(Event& event, PlayerId player, std::optional<int> round, PenaltyKind kind);

// Throws an Error if the result does not reflect a game loss or match loss that was given for the match.
void check_penalties(const Event& event, MatchId match, const MatchResult& result);

}  // namespace steward::tournament
