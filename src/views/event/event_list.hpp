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
    events::EventGame game{};
    Date date = first_day_of_1970;
    bool is_log = false;
  };

  std::vector<Entry> events;
};

std::string render(const EventList& list, const AsText&);
void render(const EventList& list, const AsJson& out);
Table render(const EventList& list, AsTable);

}  // namespace steward::views
