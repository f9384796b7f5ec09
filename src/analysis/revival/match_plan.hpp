// Plans a match in advance, for a crib card.
#pragma once

#include <map>
#include <vector>

#include "analysis/revival/assessment.hpp"

namespace steward::analysis {

// What the deck plays in one game of a match, on each Location that it may be handed. It has the first seat.
using PlannedGame = std::map<revival::CardId, revival::PlayedGame>;

// In Basic every game is alike, so there is one. In Competitive each of the three has its own Character and
// Action, and is played as if no Partner or Resource had been discarded yet.
std::vector<PlannedGame> plan_match(const revival::Deck& deck, const Assessor& assessor);

}  // namespace steward::analysis
