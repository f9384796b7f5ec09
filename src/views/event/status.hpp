#pragma once

#include <optional>

#include "tournament/event/event.hpp"
#include "views/view.hpp"

namespace steward::views {

// The players who have no accepted deck list.
struct WantedLists {
  std::vector<tournament::PlayerId> missing;
  std::vector<tournament::PlayerId> refused;
};

tournament::Notices notices_on(const WantedLists& wanted, const tournament::Event& event);

struct Status {
  tournament::Event event;

  tournament::Instant now{};
  WantedLists wanted_lists;
};

std::string render(const Status& status, const AsText& style);
void render(const Status& status, const AsJson& out);

// Returns the event's settings, without its players and matches.
Json settings_json(const tournament::Event& event);

// Returns a line such as "38 of 46 have checked in."
std::string attendance_line(const tournament::Event& event);

// Returns when the round's time ends, or nothing if no clock is running. The clock runs only while a table is
// open.
std::optional<tournament::Instant> time_up(const tournament::Event& event, tournament::DivisionId division);
Json clock_json(std::optional<tournament::Instant> end, tournament::Instant now);

// Returns a line such as "Still playing: tables 1 to 12 and 17.", with the players' names if few tables are
// open. Returns an empty string if none is open.
std::string still_out(const tournament::Event& event);

}  // namespace steward::views
