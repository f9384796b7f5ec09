#include "views/timeline/setup.hpp"

#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string render(const TimelineSetup& setup, const AsText&) {
  std::string text;
  for (const std::string& step : setup.checklist) text += wrap("[ ] " + step, page_width, "    ") + '\n';
  return text;
}

void render(const TimelineSetup& setup, const AsJson& out) {
  out.add({{"checklist", setup.checklist}});
}

}  // namespace steward::views
