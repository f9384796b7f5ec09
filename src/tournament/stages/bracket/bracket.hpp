// Knockouts. The winners of slots 2n and 2n + 1 meet in slot n of the next round.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// The first round for these seeds, best first. The top seeds get any byes, and meet as late as possible.
std::vector<Match> open_bracket(const std::vector<PlayerId>& seeds);

// The round after the division's last. Whoever has nobody left to meet gets a bye.
std::vector<Match> advance(const Event& event, DivisionId division);
// The same, after any round, and as if nobody had left.
std::vector<Match> matches_after(const Division& division, const Round& round);

std::span<const Round> knockout_rounds(const Division& division);

// 0 for the final, 1 for the semi-finals.
int rounds_to_final(const Division& division, const Round& round);
// "final", "semi-finals", "round of 16".
std::string knockout_title(int rounds_to_final);

// How far each player has come by the end of `last_round`: more is better, and 0 is outside the bracket.
PerPlayer<int> bracket_progress(const Event& event, DivisionId division, int last_round);

}  // namespace steward::tournament
