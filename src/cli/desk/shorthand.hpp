#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/core/events.hpp"

namespace steward::cli {

// The commands that only the desk has, besides `help`.
inline constexpr std::array<std::string_view, 3> desk_words{"next", "use", "board"};

// Expands the desk's shorthand into an ordinary command: `12 21` becomes `report 12 2-1`. `game` is called
// only if the line is a result, whose meaning depends on the game: in TIMELINE, `12 21` is 21 cards placed.
std::vector<std::string> in_full(std::vector<std::string> words,
                                 const std::function<events::EventGame()>& game);

// Returns a hint on how to type a result of this game, with this table as the example.
std::string slip_hint(events::EventGame game, int table);

// Returns a result as it would be typed for this table, such as "12 2-1".
std::string example_slip(events::EventGame game, int table, int seats);

}  // namespace steward::cli
