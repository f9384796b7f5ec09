#pragma once

#include "tournament/event/event.hpp"
#include "views/view.hpp"

namespace steward::views {

struct GroupList {
  tournament::Event event;
};

std::string render(const GroupList& list, const AsText& style);
void render(const GroupList& list, const AsJson& out);
Table render(const GroupList& list, AsTable);

}  // namespace steward::views
