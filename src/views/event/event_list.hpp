#pragma once

#include <string>
#include <vector>

#include "views/json.hpp"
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
Json::Object render(const EventList& list, AsJson);
Rows render(const EventList& list, AsCsv);

}  // namespace steward::views
