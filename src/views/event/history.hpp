#pragma once

#include <optional>
#include <string>
#include <vector>

#include "views/view.hpp"

namespace steward::views {

struct History {
  struct Entry {
    int number = 0;
    std::string time;  // UTC, ISO 8601
    std::string local_time;
    std::string summary;
    std::string was;
    std::optional<int> undoes;
    bool undone = false;
  };

  std::string event;
  std::vector<Entry> entries;
};

std::string render(const History& history, const AsText&);
void render(const History& history, const AsJson& out);
Table render(const History& history, AsTable);

}  // namespace steward::views
