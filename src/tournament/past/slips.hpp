// Finds a name that is mistyped in a file of results, which would turn one child into two players.
#pragma once

#include <vector>

#include "tournament/event/match_row.hpp"
#include "tournament/people/answers.hpp"

namespace steward::tournament {

// Looks for two similar names in one division that never play in the same round. It corrects the rows where
// `answers` says that they are one child, and throws a question where it says nothing.
void correct_slips(std::vector<MatchRow>& rows, Answers& answers);

}  // namespace steward::tournament
