// The numbers and names in the rules for events. tournament/ applies them, and rulebook/ states them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/keywords.hpp"
#include "rules/core/house_rules.hpp"

namespace steward::events {

// The game that an event plays. All but the first are played at tables, not in matches of two.
enum class EventGame { revival, saints, commission, timeline };
inline constexpr auto event_games = keywords<EventGame>("revival", "saints", "commission", "timeline");
inline constexpr auto game_titles =
    keywords<EventGame>("Rise of Revival", "SAINTS", "The Great Commission", "TIMELINE");

struct Points {
  static constexpr int most = 99;

  int win = 3;
  int draw = 1;
  int loss = 0;
};
// The points for a single game. The house rule `points` changes what a match is worth, but never these.
inline constexpr Points game_points;

// In a match, both sides together win at most `games` games. Drawn games are sometimes replayed, so they are
// counted separately, up to the same number.
struct BestOf {
  int games = 3;

  // Returns the number of games awarded to the winner of a bye or a forfeit.
  int awarded() const { return games / 2 + 1; }
  // Returns a name such as "best-of-three".
  std::string name() const;

  bool operator==(const BestOf&) const = default;
};

enum class TieBreak {
  omw,
  gw,
  ogw,
  head_to_head,
  buchholz,
  buchholz_cut1,
  sonneborn_berger,
  game_difference,
  games_won,
  wins,
  table_share,
  score,
  world_left,
  rounds_taken,
  spirit,
  placed,
};
inline constexpr auto tie_break_names = keywords<TieBreak>(
    "omw", "gw", "ogw", "head-to-head", "buchholz", "buchholz-cut1", "sonneborn-berger", "game-difference",
    "games-won", "wins", "table-share", "score", "world-left", "rounds-taken", "spirit", "placed");

struct TieBreakFacts {
  enum class Figure { more_is_better, less_is_better, share };  // a share is shown as a percentage

  std::string_view heading;  // its column's heading in the standings
  std::string_view meaning;
  Figure figure = Figure::more_is_better;
  std::optional<EventGame> game = EventGame::revival;  // empty if it applies to every game

  bool is_share() const { return figure == Figure::share; }
};
const TieBreakFacts& describe(TieBreak tie_break);

// Throws an Error if the house rules choose a tie-break of another game.
void check_tie_breaks(const HouseRules& rules, EventGame game);

struct Scoring {
  // If a game is given, throws an Error for tie-breaks that belong to another game.
  explicit Scoring(const HouseRules& rules, std::optional<EventGame> game = std::nullopt);

  // Returns the scoring of a log. Its default tie-break is the game difference in Rise of Revival, none in
  // The Great Commission, and the total score in the other games.
  static Scoring of_log(const HouseRules& rules, EventGame game);

  Points points;
  BestOf best_of;
  std::vector<TieBreak> tie_breaks;
};

inline constexpr int fewest_swiss_rounds = 3;
// Swiss pairing looks ahead for up to this many players. Twelve have 10,395 pairings, and each may be tried.
inline constexpr int largest_small_field = 12;

}  // namespace steward::events
