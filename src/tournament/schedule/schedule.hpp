// Where a division stands, and what comes next.
#pragma once

#include <optional>
#include <vector>

#include "tournament/schedule/stage.hpp"

namespace steward::tournament {

int round_robin_rounds(int players);

// Rounds before any bracket.
int planned_rounds(const Event& event, DivisionId division);
// Of all its stages, with the players that it has now.
Length total_length(const Event& event, DivisionId division);
Length total_length(const Plan& plan, const HouseRules& rules, int players);

// The stage of the next round; null when there is none to come. Open tables are not considered.
const Stage* next_stage(const Event& event, DivisionId division);
// For a division that is ready.
std::optional<Obstacle> obstacle_to_pairing(const Event& event, DivisionId division);

enum class Phase {
  too_few_players,
  ready,  // to pair
  playing,
  complete,
};
inline constexpr auto phases = keywords<Phase>("too-few-players", "ready", "playing", "complete");

Phase phase_of(const Event& event, DivisionId division);
std::vector<DivisionId> divisions_in(const Event& event, Phase phase);
// Whether every division is complete.
bool is_played_out(const Event& event);

std::vector<MatchId> open_matches(const Event& event, DivisionId division);
std::vector<MatchId> open_matches(const Event& event);

// Empty while the division has a round to come.
Notices closing_remarks(const Event& event, DivisionId division);

// Throws an Error that names the open tables.
void require_reported(const Event& event, DivisionId division);

// "5", "8 or 9".
std::string range_line(Length length);

// "8 or 9 rounds".
std::string length_line(Length length);

}  // namespace steward::tournament
