#pragma once

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Imported knockout rounds come in any order. This finds each match's place in the bracket, and the match for
// third place. Throws an Error if someone plays on who did not win.
void rebuild_bracket(Event& event, DivisionId division);

}  // namespace steward::tournament
