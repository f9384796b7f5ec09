#pragma once

#include <string>

#include "rules/revival/board.hpp"

namespace steward::views {

// Returns a line such as "Game 2, with the Field Event Rain". `index` counts from 0.
std::string game_title(const revival::Terms& terms, const revival::Board& board, std::size_t index);

// Returns both players' cards and sums, as far as the game has got.
std::string mats_text(const revival::Terms& terms, const revival::Board& board,
                      const revival::BySeat<std::string>& players,
                      revival::Step reached = revival::Step::retrieval);

}  // namespace steward::views
