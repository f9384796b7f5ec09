#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "views/view.hpp"

namespace steward::views {

// The output of a command that changes an event.
struct Receipt {
  std::string event;
  bool changed = false;
  std::vector<std::string> lines;  // what was done
  std::vector<Message> notices;    // what follows from it
  Diagnostics diagnostics;         // about the files that were read
  std::optional<Suggestion> next;  // the command to type next
  JsonPart details;                // further members for the JSON output
};

std::string render(const Receipt& receipt, const AsText& style);
void render(const Receipt& receipt, const AsJson& out);

// Returns the lines, each wrapped to the page's width.
std::string paragraphs(const std::vector<std::string>& lines);
// Returns the messages, each wrapped to the page's width, but keeps a suggested command on one line.
std::string paragraphs(const std::vector<Message>& messages, const Style& style);
std::string notices_text(const std::vector<Message>& notices, const Style& style);
Json notices_json(const std::vector<Message>& notices, const Style& style);
// Returns a line such as "Next: steward pair --event Saturday".
std::string next_text(Suggestion next, const std::string& event, const Style& style);

}  // namespace steward::views
