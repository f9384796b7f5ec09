// The three games that an event plays at tables: who can sit at one, and what a result is.
#pragma once

#include <optional>
#include <vector>

#include "rules/core/events.hpp"

namespace steward::events {

inline constexpr int usual_table_size = 4;
inline constexpr int usual_table_rounds = 3;
inline constexpr int most_game_points = 9999;
inline constexpr int most_spirit = 999'999;

struct SeatRange {
  int fewest = 1;
  int most = 1;
};
SeatRange seats_in(EventGame game);

// What a table says of its game.
struct GameReport {
  std::vector<int> points;  // by seat: SAINTS' scores, or the cards placed in TIMELINE
  std::optional<bool> won;
  // The Great Commission's, which may be left out.
  std::optional<int> ended;
  std::optional<int> spirit;
  std::optional<int> world_left;
};

// How the game went for one player.
struct SeatResult {
  bool won = false;
  std::optional<int> points;
  // Of the whole table.
  std::optional<int> ended;
  std::optional<int> spirit;
  std::optional<int> world_left;

  bool operator==(const SeatResult&) const = default;
};

// Decides who won. Throws an Error if the report is another game's, does not fit the table, or cannot be
// true.
std::vector<SeatResult> seat_results(EventGame game, const GameReport& report, int seats);

// For The Great Commission's tie-breaks. What was left out counts as the worst, so that silence never pays.
int world_left_in(const SeatResult& result, int seats);
int rounds_taken_in(const SeatResult& result);

}  // namespace steward::events
