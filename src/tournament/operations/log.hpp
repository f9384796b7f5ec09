// A log is an open-ended event of one game. Each game that is recorded adds a round with one match.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/event/attachments.hpp"
#include "tournament/event/lookup.hpp"

namespace steward::tournament {

// One game, as it is given to a log.
struct LoggedGame {
  std::vector<std::string> names;  // in the order of the seats
  std::optional<Result> result;    // It is empty for a game that has only been set up.
  std::optional<int> table;
  std::optional<int> cards;  // The size of a deal of TIMELINE.
  RecordedDeal deal;
};

// Returns the game with its result as it is stored. Throws an Error for a name that is given twice, and for a
// table's result that cannot be true.
LoggedGame checked(LoggedGame played, events::EventGame game);

Plan log_plan(events::EventGame game);

// Returns the game's match. A game's number is that of its round.
inline MatchId game_numbered(int number) {
  return {DivisionId{1}, number, 0};
}

bool has_game(const Event& log, int number);

// Stores checked games under the numbers from `first` on. A number is the next one, or that of a game to
// replace. New names are entered. Throws an Error if a result is impossible.
void put_games(Event& log, int first, const std::vector<LoggedGame>& games, std::optional<Date> date);

// Removes a game. Later games keep their numbers, and a player who has no other game leaves the log.
void remove_game(Event& log, int number);

// Returns the seat that each of the names has in a match. It is empty unless they are exactly the match's
// players.
std::vector<int> seats_of(const Directory& directory, const Match& match,
                          const std::vector<std::string>& names);

// Removes the games that were played outside the period, for display. All the rounds of a tournament have the
// event's date.
void keep_only(const Period& period, Event& event);

}  // namespace steward::tournament
