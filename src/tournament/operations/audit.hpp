#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Returns a sentence for each inconsistency in the event. No command leaves an event inconsistent.
std::vector<std::string> audit(const Event& event);

// Audits an event that was read from `file`, and throws one Error that lists every fault, if there are any.
void require_sound(const Event& event, const std::string& file);

// Returns whether the division's rounds belong to its plan's stages, in order, and its current stage can
// continue from them. Call it only after audit() has found no faults.
bool follows_its_plan(const Event& event, DivisionId division);

}  // namespace steward::tournament
