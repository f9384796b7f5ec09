// The numbers in the rules for events. tournament/ applies them, and rulebook/ states them.
#pragma once

namespace steward::events {

// Won by both sides together. Drawn games are sometimes replayed, so they are counted apart.
inline constexpr int most_games_won = 3;
inline constexpr int most_games_drawn = 3;
// The score of a bye or a forfeit is this to 0.
inline constexpr int games_awarded = 2;

// For a match, and for a game.
inline constexpr int win_points = 3;
inline constexpr int draw_points = 1;

inline constexpr int fewest_swiss_rounds = 3;
// Up to so many players, Swiss pairing looks ahead. Twelve have 10,395 pairings, and each may be tried.
inline constexpr int largest_small_field = 12;

}  // namespace steward::events
