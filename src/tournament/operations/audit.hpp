#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Whatever in the event cannot be so, a sentence each. No command leaves any of these behind.
std::vector<std::string> audit(const Event& event);

// Throws one Error with all that the audit finds in an event that was read from this file.
void require_sound(const Event& event, const std::string& file);

// Whether the division's rounds are those of its plan's stages, in order, and its last stage can go on from
// them. Ask only once the audit has found nothing.
bool follows_its_plan(const Event& event, DivisionId division);

}  // namespace steward::tournament
