// Pairing a round, and pairing it again.
#pragma once

#include <optional>
#include <vector>

#include "tournament/schedule/stage.hpp"

namespace steward::tournament {

struct Paired {
  std::vector<DivisionId> divisions;  // the last round of each is the new one
  Notices notices;
};

// Pairs the next round of one division, or of all that have a round to come. Throws an Error while any of
// their tables is open.
Paired pair_next(Event& event, std::optional<DivisionId> only = std::nullopt);
Paired pair_divisions(Event& event, std::vector<DivisionId> divisions);

// Redraws the last round of one division, or of all that have a table open. With `round`, it removes the
// later rounds and redraws that one.
Paired pair_again(Event& event, std::optional<DivisionId> only, Results results,
                  std::optional<int> round = std::nullopt, const Consent& consent = {});

// Returns the stage of the division's next round, or throws an Error that says why it cannot be paired.
const Stage& require_next_stage(const Event& event, DivisionId division);

// Removes the division's last round, or else `round` and all after it.
Notices take_back_round(Event& event, DivisionId division, Results results,
                        std::optional<int> round = std::nullopt);

// Clears the results of these matches. With Results::keep, throws an Error that lists any results instead.
Notices clear_results(Event& event, const std::vector<MatchId>& matches, Results results);

// Scores the new rounds' byes, numbers their tables, and announces their rematches and repeated byes. Call it
// once all are drawn, so that the tables of the rounds just ended are free again.
void seat(Event& event, Paired& paired);

}  // namespace steward::tournament
