#pragma once

#include "tournament/event/event.hpp"
#include "views/view.hpp"

namespace steward::views {

struct Status {
  tournament::Event event;
  bool is_log = false;
};

std::string render(const Status& status, const AsText& style);
void render(const Status& status, const AsJson& out);

// The event's settings, without its players and matches.
Json settings_json(const tournament::Event& event);

}  // namespace steward::views
