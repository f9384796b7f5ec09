// The commands that messages about an event suggest.
#pragma once

#include <optional>
#include <string>

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// Returns the player's name as a command operand, or "#7" if the name could be read as a number or an option.
Operand operand_for(const Event& event, PlayerId player);

// Returns the division's name, or nothing if it is the event's only division.
std::optional<std::string> name_if_needed(const Event& event, DivisionId division);

Suggestion to_check_in(const Event& event, PlayerId player);

// Suggests adding players, or checking them in if some have yet to check in.
Suggestion to_add_players(const Event& event, std::optional<DivisionId> division = std::nullopt);

Suggestion to_set_rounds(const Event& event, DivisionId division, int rounds);

// Suggests reporting a match. `score` is used for a match of two; a table gets placeholders that suit its
// game.
Suggestion to_report(const Event& event, MatchId match, Operand score = blank("SCORE"));

Suggestion to_report_both_absent(const Event& event, MatchId match);

Suggestion to_forfeit(const Event& event, PlayerId player);

// Returns a notice if a result of The Great Commission leaves out figures that the tie-breaks use.
Notices missing_figures(const Event& event, MatchId match);

// Returns whether a change succeeds on a copy of the event, so that a command is suggested only if it works.
template <class Change>
bool would_work(Event event, const Change& change) {
  try {
    change(event);
    return true;
  } catch (const Error&) {
    return false;
  }
}

// Throws an Error that says how to withdraw the penalty, if the player is disqualified.
void require_not_disqualified(const Event& event, PlayerId player);

}  // namespace steward::tournament
