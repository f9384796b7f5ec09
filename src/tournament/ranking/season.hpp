#pragma once

#include <map>
#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

struct SeasonEntry {
  std::string name;
  int rank = 0;
  int events = 0;
  int points = 0;
  int wins = 0;
  int losses = 0;
  int draws = 0;
};

// Sums the points of events' standings by player name. Simulated results do not count, and neither do the
// byes of a round whose every match was simulated.
class Season {
 public:
  void add(Event event);
  std::vector<SeasonEntry> ranking() const;

  int events() const { return events_; }
  int simulated_left_out() const { return simulated_; }

 private:
  std::map<std::string, SeasonEntry> by_key_;
  int events_ = 0;
  int simulated_ = 0;
};

}  // namespace steward::tournament
