// What `match play` shows. The person has the first seat, and the computer the second.
#pragma once

#include <string>

#include "analysis/revival/hint.hpp"

namespace steward::views {

std::string field_event_text(const revival::Card& event);

// These take the person's view of the match.

// Returns a paragraph that teaches the current step, or nothing if the step does not concern the player.
std::string lesson_text(const analysis::View& view);
// Returns the legal moves, numbered from 1. If the player may stop, that is the last choice.
std::string choices_text(const analysis::View& view);
std::string hint_text(const analysis::View& view, const analysis::Hint& hint);
std::string practice_help();

}  // namespace steward::views
