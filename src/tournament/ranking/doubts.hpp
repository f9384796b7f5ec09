// What an organiser should look at before the prizes are given.
#pragma once

#include <optional>

#include "base/diagnostic.hpp"
#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

inline constexpr int usual_prizes = 3;

// A warning if the results no longer give the cut that was made. It names who is in and who is out, and the
// command that reseeds.
std::optional<Diagnostic> outdated_cut(const Event& event, DivisionId division);
// Asks about each such cut, before the event is finished.
void require_earned_cuts(const Event& event, const Consent& consent);
// For every division.
Diagnostics outdated_cuts(const Event& event);

// Those, and whatever else could give one of the first `prizes` places to the wrong player.
Diagnostics doubts(const Event& event, std::optional<DivisionId> only = std::nullopt,
                   int prizes = usual_prizes);

}  // namespace steward::tournament
