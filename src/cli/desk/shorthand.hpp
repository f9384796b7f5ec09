#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/core/events.hpp"

namespace steward::cli {

// The ordinary command that a line stands for: `12 21` for `report 12 2-1`. The game is asked for only if the
// line is a slip, as `12 21` is 21 cards placed in TIMELINE.
std::vector<std::string> in_full(std::vector<std::string> words,
                                 const std::function<events::EventGame()>& game);

// How to type a slip of this game, for this table.
std::string slip_hint(events::EventGame game, int table);

}  // namespace steward::cli
