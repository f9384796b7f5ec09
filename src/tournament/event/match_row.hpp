// A match as a user states it: on the command line, in an event file, or in a spreadsheet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

enum class Presence { playing, left, annulled, disqualified, annulled_and_disqualified };
inline constexpr auto presences =
    keywords<Presence>("playing", "left", "annulled", "disqualified", "annulled-and-disqualified");

// The `kind` of an exported row that only names a player.
inline constexpr std::string_view entry_kind = "entry";

// What an export says about a player.
struct StatedPlayer {
  std::optional<Presence> presence;
  std::optional<int> number;
  std::string group;
};

struct MatchRow {
  Place place;
  std::optional<int> round;
  std::optional<int> table;
  // The result takes the players in this order. Without any names, it goes by the seats. For a match of two,
  // the first name is enough.
  std::vector<std::string> names;
  std::optional<Result> result;
  bool is_bye = false;  // The row has a place for an opponent, and names none.
  std::string division;
  std::string pool;
  std::vector<Place> name_places;  // The cell of each name, where they differ from `place`.

  // Only an export fills in the fields below, which cannot be worked out from the results alone.
  std::optional<System> stage;
  std::optional<MatchKind> kind;
  std::optional<Plan> plan;  // the plan of the row's division
  bool is_entry = false;
  std::optional<Part> part;
  std::optional<int> position;  // the match's position in its round
  std::optional<int> slot;
  std::optional<Date> date;           // the date of a game in a log
  std::optional<int> cards;           // The size of a deal of TIMELINE.
  std::vector<StatedPlayer> players;  // One for each name, or none.

  const Place& place_of_name(std::size_t name) const {
    return name < name_places.size() ? name_places[name] : place;
  }
};

// Returns the result of a win, given with the winner's games first. Throws an Error if the score is no win.
MatchResult checked_win(Score score);

// Returns a pool's number: "B", "Pool B" and "2" all give 2. Returns nothing for empty text, and throws an
// Error for text that is not a pool.
std::optional<int> parse_pool(const std::string& text);

}  // namespace steward::tournament
