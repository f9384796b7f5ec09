#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/short_names.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// Which events make up a season, and which of their results count.
struct SeasonTerms {
  events::EventGame game = events::EventGame::revival;
  std::vector<std::string> patterns;  // event names, with * for any text; empty for every event
  Period period;
  std::optional<std::string> division;
  std::optional<int> best;  // count only this many of each player's best events
  std::optional<std::string> title;

  bool takes(const std::string& name, Date date) const;
};

bool fits_pattern(std::string_view name, std::string_view pattern);

struct SeasonEvent {
  std::string name;
  Date date = first_day_of_1970;
  bool finished = false;
};

struct SeasonResult {
  int event = 0;  // a position in Season::listed
  int points = 0;
  bool counted = true;
};

struct SeasonEntry {
  std::string name;
  int rank = 0;
  int events = 0;
  int points = 0;  // the sum of the results that count
  int wins = 0;
  int losses = 0;
  int draws = 0;
  std::string group;  // the player's most recent group
  std::vector<SeasonResult> results;
};

// Sums the points of events' standings by player name. Simulated results do not count, and neither do the
// byes of a round whose every match was simulated.
class Season {
 public:
  explicit Season(SeasonTerms terms = {}) : terms_(std::move(terms)) {}

  // Adds an event; add the oldest first. Logs, events of other games, and events without results are skipped.
  void add(Event event);

  // Shortens the names in the ranking, the events' titles and the warnings. Call it after adding the last
  // event.
  void shorten_names(NameStyle style);
  std::vector<SeasonEntry> ranking() const;
  const SeasonTerms& terms() const { return terms_; }
  const std::vector<SeasonEvent>& listed() const { return events_; }
  int events() const { return static_cast<int>(events_.size()); }
  int simulated_left_out() const { return simulated_; }
  // Returns how many events of each other game were skipped.
  const std::map<events::EventGame, int>& other_games() const { return other_games_; }

  // Returns a warning, with the command that merges them, for each two similar names that never have results
  // in the same event.
  Diagnostics lookalikes() const;

 private:
  SeasonTerms terms_;
  std::map<std::string, SeasonEntry> by_key_;
  std::vector<SeasonEvent> events_;
  std::map<events::EventGame, int> other_games_;
  int simulated_ = 0;
  NameStyle names_ = NameStyle::full;
};

// Returns the warning that `name` may be a misspelling of `usual`.
Diagnostic lookalike_warning(const std::string& name, const std::string& usual);

}  // namespace steward::tournament
