// Matches and rounds, as every view of an event shows them.
#pragma once

#include <string>
#include <vector>

#include "tournament/stages/stage.hpp"
#include "views/view.hpp"

namespace steward::views {

struct RoundId {
  tournament::DivisionId division{};
  int number = 1;
};

const tournament::Round& round_at(const tournament::Event& event, RoundId id);
const tournament::Stage& stage_at(const tournament::Event& event, RoundId id);
std::vector<tournament::MatchId> matches_in(const tournament::Event& event,
                                            const std::vector<RoundId>& rounds);
std::vector<tournament::MatchId> all_matches(const tournament::Event& event);

// "Juniors round 2 of 4", "Round 5, semi-finals".
std::string round_title(const tournament::Event& event, RoundId id);

std::optional<std::string> pool_of(const tournament::Player& player);

Json matches_json(const tournament::Event& event, const std::vector<tournament::MatchId>& matches);

// `event import`, `report --file` and `pair --file` all read these rows back. Further columns follow only if
// the event needs them to be read back whole.
Table matches_table(const tournament::Event& event, const std::vector<tournament::MatchId>& matches);

}  // namespace steward::views
