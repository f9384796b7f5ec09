// Lists the events in a database without loading them.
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
  std::int64_t last_change = 0;  // Greater for an event that was changed more recently.
};

using EventEntries = std::vector<EventEntry>;

// Returns every event, oldest first.
std::vector<EventEntry> list_events(Database& database);
// Returns the events whose creation has been undone. Only their history is left.
std::vector<EventEntry> list_undone_events(Database& database);
EventId unused_event_id(Database& database);

bool has_rounds(Database& database, EventId event);

// Returns the event that has this full name, ignoring case and spacing.
std::optional<EventId> event_named(const EventEntries& events, const std::string& name);

}  // namespace steward::store
