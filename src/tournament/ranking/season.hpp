// A season's tables, one for each division.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "base/short_names.hpp"
#include "tournament/people/mention.hpp"
#include "tournament/ranking/season_terms.hpp"

namespace steward::tournament {

struct SeasonEvent {
  std::string name;
  Date date = first_day_of_1970;
  bool finished = false;
};

// What one player made of one event.
struct SeasonResult {
  int event = 0;  // a position in Season::events
  int place = 0;
  int field = 0;  // how many played in the division
  int points = 0;
  std::string group;  // the player's group on that day
  bool counted = true;
};

// One person in one division's table.
struct SeasonEntry {
  Identity identity;  // It is doubted if every one of the person's entries is.
  std::string name;   // with a tag, if a namesake is in the season too
  std::string group;  // the most recent
  std::string division;
  int rank = 0;
  int points = 0;  // the sum of the results that count
  int wins = 0;
  int losses = 0;
  int draws = 0;
  std::vector<SeasonResult> results;
  // The countback: the negated place of each of the player's events, the best first. So the greater list has
  // more first places, or else more seconds, and so on.
  std::vector<int> countback;

  auto merit() const { return std::tie(points, countback); }
};

struct SeasonTable {
  std::string division;
  std::vector<SeasonEntry> entries;  // best first
};

struct Season {
  SeasonTerms terms;
  std::vector<SeasonEvent> events;
  std::vector<SeasonTable> tables;
  int simulated_left_out = 0;
  std::map<events::EventGame, int> other_games;  // how many events of each other game were left out
  Diagnostics warnings;                          // about names that may be one child's

  // Returns the entries of all the tables, one table after another.
  std::vector<SeasonEntry> entries() const;
};

// Simulated results do not count, and neither do the byes of a round whose every match was simulated.
class SeasonBuilder {
 public:
  explicit SeasonBuilder(SeasonTerms terms = {}) : season_{std::move(terms)} {}

  // Adds an event; add the oldest first. It skips logs, events of other games, events that are out of the
  // season, divisions of teams, and divisions without results.
  void add(Event event);
  Season finish() &&;

 private:
  struct Member {
    Mention latest;
    Link link = Link::doubted;
    std::vector<int> events;
  };

  bool add_division(const Event& event, const Division& division);
  Diagnostics doubtful_names(const std::map<PersonId, std::string>& labels) const;

  Season season_;
  std::map<PersonId, Member> members_;
  std::map<std::string, std::size_t> table_positions_;
  std::vector<std::map<PersonId, SeasonEntry>> entries_;  // for each table
};

// Shortens the names of players and groups, also in the events' titles and the warnings.
void shorten_names(Season& season, NameStyle style);

// Finds a person by their whole name, or by whole words that only one name has.
PersonId find_in_season(const Season& season, const std::string& typed);

}  // namespace steward::tournament
