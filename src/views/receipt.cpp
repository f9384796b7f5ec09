#include "views/receipt.hpp"

#include "base/lists.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string render(const Receipt& receipt, const AsText& style) {
  return diagnostics_text(receipt.diagnostics, style) + paragraphs(receipt.lines) +
         notices_text(receipt.notices, style) +
         (receipt.next ? next_text(*receipt.next, receipt.event, style) : "");
}

void render(const Receipt& receipt, const AsJson& out) {
  out.add({{"event", or_null(receipt.event)},
           {"changed", receipt.changed},
           {"done", receipt.lines},
           {"notices", notices_json(receipt.notices, out)},
           {"diagnostics", diagnostics_json(receipt.diagnostics, out)},
           {"next", receipt.next ? Json(out.spell_alone(*receipt.next)) : Json()}});
  if (receipt.details) out.add(*receipt.details);
}

std::string paragraphs(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += wrap(line, page_width, "  ") + '\n';
  return text;
}

std::string paragraphs(const std::vector<Message>& messages, const Style& style) {
  const Spell in_one_piece = [&](const Suggestion& suggestion) { return unbroken(style.spell(suggestion)); };
  return paragraphs(mapped(messages, [&](const Message& message) { return message.text(in_one_piece); }));
}

std::string notices_text(const std::vector<Message>& notices, const Style& style) {
  return notices.empty() ? "" : ink(Ink::yellow, paragraphs(notices, style));
}

Json notices_json(const std::vector<Message>& notices, const Style& style) {
  return array_of(notices, [&](const Message& notice) { return notice.text(style.spell); });
}

std::string next_text(Suggestion next, const std::string& event, const Style& style) {
  if (!style.says_what_is_next) return "";
  if (style.names_event) next.event = event;
  return ink(Ink::dim, "Next: " + style.spell(next)) + '\n';
}

}  // namespace steward::views
