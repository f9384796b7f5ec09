#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "views/view.hpp"

namespace steward::views {

// What a command that changes an event answers.
struct Receipt {
  std::string event;
  bool changed = false;
  std::vector<std::string> lines;  // what was done
  std::vector<Message> notices;    // what follows from it
  Diagnostics diagnostics;         // about the files that were read
  std::optional<Suggestion> next;  // the command to type next
  JsonPart details;                // for scripts
};

std::string render(const Receipt& receipt, const AsText& style);
void render(const Receipt& receipt, const AsJson& out);

// Each wrapped to the page.
std::string paragraphs(const std::vector<std::string>& lines);
// The same, but a suggested command stays on one line.
std::string paragraphs(const std::vector<Message>& messages, const Style& style);
std::string notices_text(const std::vector<Message>& notices, const Style& style);
Json notices_json(const std::vector<Message>& notices, const Style& style);
// "Next: steward pair --event Saturday".
std::string next_text(Suggestion next, const std::string& event, const Style& style);

}  // namespace steward::views
