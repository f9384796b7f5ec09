#pragma once

#include <string>
#include <vector>

#include "base/date.hpp"
#include "rules/core/events.hpp"
#include "views/view.hpp"

namespace steward::views {

struct EventList {
  struct Entry {
    std::string name;
    bool finished = false;
    int players = 0;
    int rounds = 0;
    std::optional<events::EventGame> game;  // empty for a log
    Date date = first_day_of_1970;
  };

  std::vector<Entry> events;
};

std::string render(const EventList& list, const AsText&);
void render(const EventList& list, const AsJson& out);
Table render(const EventList& list, AsTable);

}  // namespace steward::views
