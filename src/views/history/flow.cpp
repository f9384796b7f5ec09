#include "views/history/flow.hpp"

#include "views/terminal.hpp"

namespace steward::views {

std::string flowed(std::string lead, const std::vector<std::string>& items) {
  std::string text;
  std::string line = std::move(lead);
  for (const std::string& item : items) {
    if (&item == &items.front()) {
      line += item;
    } else if (const std::string longer = line + ", " + item; display_width(longer) < page_width) {
      line = longer;
    } else {
      text += line + ",\n";
      line = "  " + item;
    }
  }
  return text + line + '\n';
}

}  // namespace steward::views
