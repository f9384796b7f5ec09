// The panels of the board. A list shares a screen with other lists, and any other panel fills one.
// templates/board.js places them.
#pragma once

#include <optional>

#include "views/board/board.hpp"
#include "views/view.hpp"

namespace steward::views {

// Returns an array with the event's panels.
Json panels_of(const Standings& standings, std::optional<OnBoard> content);

}  // namespace steward::views
