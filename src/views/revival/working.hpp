// Formats scores with their arithmetic, as a child would write it out.
#pragma once

#include <string>

#include "rules/revival/board.hpp"
#include "views/view.hpp"

namespace steward::views {

// These return sums such as "(3 + 5) × 2 = 16", "3 + 5 + 5 = 13" and "16 + 13 = 29".
std::string working(const revival::TopRow& row);
std::string working(const revival::BottomRow& row);
std::string working(const revival::Tally& tally);

// Returns text such as "Rice 2 + Well 3 = 5", with what each Resource costs in this game.
std::string purchase_working(const revival::Terms& terms, const revival::Board& board,
                             const revival::Moves& purchases);

// Returns text such as "5 worth 25".
std::string haul_text(const revival::Haul& haul);

// Returns a sentence such as "Red wins on value of Resources, 25 to 19."
std::string verdict_text(const std::optional<revival::Win>& win, const revival::BySeat<revival::Haul>& hauls,
                         const revival::BySeat<std::string>& players);

// Returns a line such as "Games won: Red 1, Blue 0."
std::string games_text(const revival::MatchScore& score, const revival::BySeat<std::string>& players);

Json verdict_json(const std::optional<revival::Win>& win, const revival::BySeat<std::string>& players);
Json side_json(const std::string& player, const revival::Tally& tally, const revival::Haul& haul);

}  // namespace steward::views
