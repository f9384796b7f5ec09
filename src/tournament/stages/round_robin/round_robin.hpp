// Everybody meets everybody, by the circle method. The circle is read back from round 1, so that round may be
// drawn, redrawn, swapped or made on paper, and the rest still follows.
#pragma once

#include <optional>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Up to `most` pairs of active players who have not met.
std::vector<std::pair<PlayerId, PlayerId>> yet_to_meet(const Event& event, DivisionId division,
                                                       std::size_t most);

// Rounds in all, given who has come and gone so far.
int round_robin_length(const Event& event, DivisionId division);

// The next round's matches among `players`; whoever's opponent is away gets a bye. Empty for round 1, and
// where late entries or pairings by hand have broken the circle.
std::optional<std::vector<Match>> follow_circle(const Event& event, DivisionId division,
                                                const std::vector<PlayerId>& players);

}  // namespace steward::tournament
