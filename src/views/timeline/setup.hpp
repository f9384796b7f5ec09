#pragma once

#include <string>
#include <vector>

#include "views/view.hpp"

namespace steward::views {

struct TimelineSetup {
  std::vector<std::string> checklist;
};

std::string render(const TimelineSetup& setup, const AsText&);
void render(const TimelineSetup& setup, const AsJson& out);

}  // namespace steward::views
