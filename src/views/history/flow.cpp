#include "views/history/flow.hpp"

#include "views/terminal.hpp"

namespace steward::views {

std::string wrapped_list(std::string lead, const std::vector<std::string>& items) {
  std::string text;
  std::string line = std::move(lead);
  for (const std::string& item : items) {
    if (&item == &items.front()) {
      line += item;
    } else if (display_width(line) + display_width(", ") + display_width(item) < page_width) {
      line.append(", ").append(item);
    } else {
      text += line + ",\n";
      line = "  " + item;
    }
  }
  return text + line + '\n';
}

}  // namespace steward::views
