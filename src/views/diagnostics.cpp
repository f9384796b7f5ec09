#include "views/diagnostics.hpp"

#include <fmt/format.h>

#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

Ink ink_of(Severity severity) {
  if (severity == Severity::error) return Ink::red;
  return severity == Severity::warning ? Ink::yellow : Ink::dim;
}

std::string text_of(const Diagnostic& diagnostic, const Style& style) {
  const std::string place = to_string(diagnostic.place);
  return fmt::format("{}{}: {}\n{}", place.empty() ? "" : place + ": ",
                     ink(ink_of(diagnostic.severity), severities[diagnostic.severity]), diagnostic.message,
                     diagnostic.fix.empty() ? "" : "  fix: " + diagnostic.fix.text(style.spell) + '\n');
}

Json json_of(const Diagnostic& diagnostic, const Style& style) {
  const Place& place = diagnostic.place;
  return {{"severity", severities[diagnostic.severity]},
          {"code", diagnostic.code},
          {"file", or_null(place.file)},
          {"line", place.line == 0 ? Json() : Json(place.line)},
          {"cell", or_null(cell_name(place))},
          {"message", diagnostic.message},
          {"fix", diagnostic.fix.text(style.spell)}};
}

}  // namespace

std::string diagnostics_text(const Diagnostics& diagnostics, const Style& style) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += text_of(diagnostic, style);
  return text;
}

Json diagnostics_json(const Diagnostics& diagnostics, const Style& style) {
  return array_of(diagnostics, [&](const Diagnostic& one) { return json_of(one, style); });
}

std::string render(const Error& error, const AsText& style) {
  return diagnostics_text(error.details(), style) + text_of(error.cause(), style);
}

void render(const Error& error, const AsJson& out) {
  Json fields = json_of(error.cause(), out);
  fields["diagnostics"] = diagnostics_json(error.details(), out);
  fields["ways_out"] = array_of(error.cause().fix.ways_out(), [&](const Suggestion& way) {
    return Json{{"purpose", way.purpose}, {"command", out.spell(way)}};
  });
  out.add({{"error", std::move(fields)}});
}

}  // namespace steward::views
