// What can go wrong when several events are played in one room.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

struct DoubleSeat {
  std::string name;
  std::vector<std::string> tables;  // such as "table 3 in Saturday"

  std::string sentence() const;
};

// Returns the children who are at an open table in more than one of these events.
std::vector<DoubleSeat> seated_twice(const std::vector<const Event*>& events);

// Returns a warning for each event whose latest round has table numbers that an earlier one is using.
Diagnostics shared_tables(const std::vector<const Event*>& events);

}  // namespace steward::tournament
