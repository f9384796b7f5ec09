// The events that a file holds, without loading any.
#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"

namespace steward::store {

struct EventEntry {
  EventId id{};
  std::string name;
  bool finished = false;
  bool is_log = false;  // it has records of games, and no entered players
  Date date = first_day_of_1970;
};

// Oldest first.
std::vector<EventEntry> list_events(Database& database);
// Those whose start has been undone. Only their history is left.
std::vector<EventEntry> list_undone_events(Database& database);
EventId unused_event_id(Database& database);

}  // namespace steward::store
