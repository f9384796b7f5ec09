// What an organiser should look at before the prizes are given.
#pragma once

#include <optional>

#include "base/diagnostic.hpp"
#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

inline constexpr int usual_prizes = 3;

// Returns a warning if the current results would give a different cut from the one that was made. It names
// who should be in and who out, and the command that reseeds.
std::optional<Diagnostic> outdated_cut(const Event& event, DivisionId division);
// Asks for consent to finish the event if any division's cut is outdated.
void confirm_outdated_cuts(const Event& event, const Consent& consent);
// Returns the warnings of outdated_cut() for every division.
Diagnostics outdated_cuts(const Event& event);

// Returns warnings of whatever could give one of the first `prizes` places to the wrong player: an outdated
// cut, unfinished rounds, missing figures, or a prize-winner who left early.
Diagnostics doubts(const Event& event, std::optional<DivisionId> only = std::nullopt,
                   int prizes = usual_prizes);

}  // namespace steward::tournament
