// The commands that messages about an event suggest.
#pragma once

#include <optional>
#include <string>

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// By name, unless that could be taken for a number or an option.
Operand operand_for(const Event& event, PlayerId player);

// Empty if the event has only this one.
std::optional<std::string> name_if_needed(const Event& event, DivisionId division);

Suggestion to_check_in(const Event& event, PlayerId player);

// Or to check them in, where some are awaited.
Suggestion to_add_players(const Event& event, std::optional<DivisionId> division = std::nullopt);

Suggestion to_set_rounds(const Event& event, DivisionId division, int rounds);

// The score is for a match of two. For a table, there are blanks that suit the game.
Suggestion to_report(const Event& event, MatchId match, Operand score = blank("SCORE"));

Suggestion to_report_both_absent(const Event& event, MatchId match);

Suggestion to_forfeit(const Event& event, PlayerId player);

// What the organiser should hear of a table's result that leaves figures out.
Notices missing_figures(const Event& event, MatchId match);

// Tries a change on a copy, so that it is suggested only if it would go through.
template <class Change>
bool would_work(Event event, const Change& change) {
  try {
    change(event);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace steward::tournament
