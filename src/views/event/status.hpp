#pragma once

#include <optional>

#include "tournament/event/event.hpp"
#include "views/view.hpp"

namespace steward::views {

struct Status {
  tournament::Event event;

  tournament::Instant now{};
};

std::string render(const Status& status, const AsText& style);
void render(const Status& status, const AsJson& out);

// The event's settings, without its players and matches.
Json settings_json(const tournament::Event& event);

// "38 of 46 have checked in."
std::string attendance_line(const tournament::Event& event);

// The clock runs only while a table is open.
std::optional<tournament::Instant> time_up(const tournament::Event& event);
Json clock_json(const tournament::Event& event, tournament::Instant now);

// "Still out: tables 1 to 12 and 17.", with the names once they are few. Empty if there is none.
std::string still_out(const tournament::Event& event);

}  // namespace steward::views
