// Where a division stands, and what comes next.
#pragma once

#include <optional>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

int round_robin_rounds(int players);
int default_swiss_rounds(int players);

// Rounds before any knockout. Unless the plan fixes them, a Swiss division's follow from the field of
// round 1.
int planned_rounds(const Event& event, DivisionId division);

// How the next round is paired; empty when there is none to come. Open tables are not considered.
std::optional<System> next_stage(const Event& event, DivisionId division);

enum class Phase {
  too_few_players,
  ready,  // to pair
  playing,
  complete,
};
inline constexpr auto phases = keywords<Phase>("too-few-players", "ready", "playing", "complete");

Phase phase_of(const Event& event, DivisionId division);
std::vector<DivisionId> divisions_in(const Event& event, Phase phase);

std::vector<MatchId> open_matches(const Event& event, DivisionId division);
std::vector<MatchId> open_matches(const Event& event);

// For a round robin that has run out of rounds: who never met. Else empty.
Notices unplayed_matches(const Event& event, DivisionId division);

// Throws an Error that names the open tables.
void require_reported(const Event& event, DivisionId division);

}  // namespace steward::tournament
