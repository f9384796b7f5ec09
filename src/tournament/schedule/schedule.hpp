// Where a division stands, and what comes next.
#pragma once

#include <optional>
#include <vector>

#include "tournament/schedule/stage.hpp"

namespace steward::tournament {

int round_robin_rounds(int players);

// Returns the number of rounds that are planned before any bracket or final table.
int planned_rounds(const Event& event, DivisionId division);
// These return the number of rounds of all the stages together, for the current or given number of players.
Length total_length(const Event& event, DivisionId division);
Length total_length(const Plan& plan, const HouseRules& rules, int players);

// Returns the stage of the next round, or null if no round is left. Open tables are not considered.
const Stage* next_stage(const Event& event, DivisionId division);
// Returns what prevents pairing the next round, if anything. The division must have a round to come.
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
// Returns whether every division is complete.
bool all_divisions_complete(const Event& event);

std::vector<MatchId> open_matches(const Event& event, DivisionId division);
std::vector<MatchId> open_matches(const Event& event);

// Returns the first stage's closing notices, or none while the division has a round to come.
Notices closing_remarks(const Event& event, DivisionId division);

// Throws an Error that names the open tables, if the division has any.
void require_reported(const Event& event, DivisionId division);

// Returns "5", or a range such as "8 or 9".
std::string range_line(Length length);

// Returns text such as "8 or 9 rounds".
std::string length_line(Length length);

}  // namespace steward::tournament
