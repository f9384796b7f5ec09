#pragma once

#include <deque>
#include <map>
#include <vector>

#include "tournament/event/lookup.hpp"
#include "tournament/operations/by_hand.hpp"

namespace steward::tournament {

using SeatingsByDivision = std::map<DivisionId, std::vector<Seating>>;

// Returns how the rows say that the last round of these divisions was really seated. A division is included
// only if its rows differ from the draw and name everyone who had an opponent, and never if it is playing a
// bracket or a final table.
SeatingsByDivision as_played(const Event& event, const std::vector<DivisionId>& divisions,
                             const Directory& directory, const std::deque<MatchRow>& rows);

}  // namespace steward::tournament
