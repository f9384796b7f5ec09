// The four games as an event sees them: what differs between them, and what the result of a table is.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/core/events.hpp"

namespace steward::events {

inline constexpr int usual_table_size = 4;
inline constexpr int usual_table_rounds = 3;
inline constexpr int most_game_points = 9999;
inline constexpr int most_spirit = 999'999;

enum class ResultShape {
  games_won,       // the games won by each of two sides
  points_by_seat,  // a score for each seat, and the highest wins
  shared_outcome,  // the whole table wins or loses
  cards_placed,    // the cards placed by a player who sits alone
};

struct GameTraits {
  std::string_view title;
  std::string_view command;  // The first word of its commands, as in `saints record`.
  std::string_view noun;     // What one of its pairings is called.
  ResultShape shape;
  int fewest_seats = 1;
  int most_seats = 1;
  bool has_byes = false;
  bool has_decks = false;  // Each player brings a deck. In the other games, the cards can be dealt.
  bool has_final_table = false;

  constexpr bool can_seat(int players) const { return players >= fewest_seats && players <= most_seats; }
  // Two players meet in each match, and the organiser chooses the system of pairing.
  constexpr bool is_head_to_head() const { return shape == ResultShape::games_won; }
};

const GameTraits& traits_of(EventGame game);

// What is typed, and shown, in place of the score of a player who did not come to the table.
inline constexpr std::string_view absent = "absent";

// The result of one game of SAINTS, The Great Commission or TIMELINE.
struct TableResult {
  std::vector<int> points;  // In the order of the seats: SAINTS' scores, or the cards placed in TIMELINE.
  std::optional<bool> won;  // Empty in SAINTS, where the points decide.
  // The Great Commission's figures. Any of them may be left out.
  std::optional<int> ended;
  std::optional<int> spirit;
  std::optional<int> world_left;

  // The seats that nobody took, in rising order. They are no part of the game, and hold 0 in `points`.
  std::vector<int> empty_seats;

  bool is_empty(int seat) const;

  bool is_won_by(int seat) const;
  std::optional<int> points_at(int seat) const;
  bool operator==(const TableResult&) const = default;
};

// Returns the result, with whatever follows from it filled in. Throws an Error if it is a result of another
// game, does not fit the table, or cannot be true.
// `cards` is the size of a deal of TIMELINE, where that is known.
TableResult checked(TableResult result, EventGame game, int seats, std::optional<int> cards = std::nullopt);

// These two give The Great Commission's tie-breaks. A figure that was left out counts as the worst possible,
// so that nobody gains by leaving it out.
int world_left_in(const TableResult& result, int seats);
int rounds_taken_in(const TableResult& result);

// Returns a sort key for tables that shared a deal of The Great Commission; the lowest is the best. Wins come
// first, ordered by the earlier round. Losses are ordered by fewer World cards left, and then by the later
// round. More Spirit breaks the remaining ties.
std::array<int, 4> order_in_deal(const TableResult& result, int seats);

}  // namespace steward::events
