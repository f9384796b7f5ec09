// The events that a file holds, without loading any.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/core/events.hpp"
#include "store/database.hpp"

namespace steward::store {

struct EventEntry {
  EventId id{};
  std::string name;
  bool finished = false;
  bool is_log = false;
  events::EventGame game{};
  Date date = first_day_of_1970;
  std::int64_t last_change = 0;  // It is greater for an event that was changed later.
};

// Oldest first.
std::vector<EventEntry> list_events(Database& database);
// Those whose start has been undone. Only their history is left.
std::vector<EventEntry> list_undone_events(Database& database);
EventId unused_event_id(Database& database);

// Returns the names of the players of every event but one, each spelling once.
std::vector<std::string> all_names(Database& database, std::optional<EventId> except = std::nullopt);

std::vector<std::string> names_in(Database& database, EventId event);

bool has_rounds(Database& database, EventId event);

}  // namespace steward::store
