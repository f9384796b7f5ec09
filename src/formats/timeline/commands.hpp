// What a player of TIMELINE types.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "rules/timeline/game.hpp"

namespace steward::formats {

enum class Request { undo, hint, show, help, quit };
using TimelineCommand = std::variant<timeline::Move, Request>;

// The commands of one line, which commas or semicolons part and a # ends.
std::vector<std::string_view> split_commands(std::string_view line);

// A move names a card or its place, so it is read against the game. Whether it is legal is the game's to say.
// Throws an Error for anything else, and for a card that is not on top of a pile.
TimelineCommand read_timeline_command(std::string_view typed, const timeline::Game& game);

}  // namespace steward::formats
