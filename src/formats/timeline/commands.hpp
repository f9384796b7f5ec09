// Parses the commands that a player of TIMELINE types.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "rules/timeline/game.hpp"

namespace steward::formats {

enum class Request { undo, hint, show, help, quit };
using TimelineCommand = std::variant<timeline::Move, Request>;

// Splits a line into commands at commas and semicolons. A # starts a comment.
std::vector<std::string_view> split_commands(std::string_view line);

// Parses one command. `game` is needed because a move may name a card instead of its pile; the move's
// legality is not checked here. Throws an Error for text that is not a command, and for a card that is not on
// top of a pile.
TimelineCommand read_timeline_command(std::string_view typed, const timeline::Game& game);

}  // namespace steward::formats
