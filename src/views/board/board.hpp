// The board: one web page for a projector, which shows what the room needs to know just now.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/keywords.hpp"
#include "views/event/standings.hpp"

namespace steward::views {

enum class OnBoard { pairings, standings, bracket, groups, champion };
inline constexpr auto board_contents =
    keywords<OnBoard>("pairings", "standings", "bracket", "groups", "champion");

struct Board {
  std::vector<Standings> events;   // each with the divisions and the round to show
  std::optional<OnBoard> content;  // empty for whatever the moment calls for
  int seconds_per_screen = 0;
};

// Returns a self-contained HTML file. In a browser it lays itself out for the screen, and watches its own
// file for changes. Returns an empty string if there is nothing to show.
std::string board_page(const Board& board);

}  // namespace steward::views
