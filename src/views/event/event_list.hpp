#pragma once

#include <string>
#include <vector>

#include "views/view.hpp"

namespace steward::views {

struct EventList {
  struct Entry {
    std::string name;
    bool finished = false;
    int players = 0;
    int rounds = 0;
  };

  std::vector<Entry> events;
};

std::string render(const EventList& list, const AsText&);
void render(const EventList& list, const AsJson& out);
Table render(const EventList& list, AsTable);

}  // namespace steward::views
