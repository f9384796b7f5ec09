// Pairing a round, and pairing it again.
#pragma once

#include <optional>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Whether results in the way may be thrown out. They never are without a notice for each.
enum class Results { keep, discard };

struct Paired {
  std::vector<DivisionId> divisions;  // the last round of each is the new one
  Notices notices;
};

// The next round of one division, or of all that have one to come. Refuses while any of their tables is open.
Paired pair_next(Event& event, std::optional<DivisionId> only = std::nullopt);
Paired pair_divisions(Event& event, std::vector<DivisionId> divisions);

// Draws the last round again: of one division, or of all that have a table open.
Paired pair_again(Event& event, std::optional<DivisionId> only, Results results);

// How the division's next round is paired. Throws an Error that says why there can be none now.
System require_next_stage(const Event& event, DivisionId division);

// Removes the division's last round.
Notices take_back_round(Event& event, DivisionId division, Results results);

// Clears the results of these matches, or refuses and names them.
Notices clear_results(Event& event, const std::vector<MatchId>& matches, Results results);

// Numbers the new rounds' tables, and announces their rematches and repeated byes. Call it once all are
// drawn, so that the tables of the rounds just ended are free again.
void seat(Event& event, Paired& paired);

}  // namespace steward::tournament
