// Brings an event's divisions and those of a roster into agreement, before anyone is entered.
#pragma once

#include <string>
#include <vector>

#include "formats/event/roster.hpp"
#include "tournament/event/event.hpp"

namespace steward::app {

// Adds the wanted divisions that the event lacks. Returns a sentence that lists the divisions, or "" if they
// did not change.
std::string make_divisions(tournament::Event& event, const std::vector<std::string>& wanted);

// Throws an Error if the roster's column of divisions names one that the event lacks. In an event without
// divisions, a column that was only guessed is dropped instead.
void settle_divisions(formats::Roster& roster, const tournament::Event& event);

}  // namespace steward::app
