#include "views/receipt.hpp"

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string render(const Receipt& receipt, const AsText& style) {
  return diagnostics_text(receipt.diagnostics) + paragraphs(receipt.lines) + notices_text(receipt.notices) +
         next_text(receipt.next, receipt.event, style);
}

void render(const Receipt& receipt, const AsJson& out) {
  out.add({{"event", or_null(receipt.event)},
           {"changed", receipt.changed},
           {"done", receipt.lines},
           {"notices", receipt.notices},
           {"diagnostics", diagnostics_json(receipt.diagnostics)},
           {"next", or_null(receipt.next)}});
  if (receipt.details) out.add(*receipt.details);
}

std::string paragraphs(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += wrap(line, page_width, "  ") + '\n';
  return text;
}

std::string notices_text(const std::vector<std::string>& notices) {
  return notices.empty() ? "" : ink(Ink::yellow, paragraphs(notices));
}

std::string next_text(std::string command, const std::string& event, const AsText& style) {
  if (command.empty()) return "";
  if (!style.database.empty()) command += " --db " + shell_word(style.database);
  if (style.names_event) command += " --event " + shell_word(event);
  return ink(Ink::dim, "Next: " + command) + '\n';
}

}  // namespace steward::views
