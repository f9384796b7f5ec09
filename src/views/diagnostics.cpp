#include "views/diagnostics.hpp"

#include <fmt/core.h>

#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

Ink ink_of(Severity severity) {
  if (severity == Severity::error) return Ink::red;
  return severity == Severity::warning ? Ink::yellow : Ink::dim;
}

std::string text_of(const Diagnostic& diagnostic) {
  const std::string place = to_string(diagnostic.place);
  return fmt::format("{}{}: {}\n{}", place.empty() ? "" : place + ": ",
                     ink(ink_of(diagnostic.severity), severities[diagnostic.severity]), diagnostic.message,
                     diagnostic.fix.empty() ? "" : "  fix: " + diagnostic.fix + '\n');
}

Json json_of(const Diagnostic& diagnostic) {
  const Place& place = diagnostic.place;
  return {{"severity", severities[diagnostic.severity]},
          {"code", diagnostic.code},
          {"file", or_null(place.file)},
          {"line", place.line == 0 ? Json() : Json(place.line)},
          {"message", diagnostic.message},
          {"fix", diagnostic.fix}};
}

}  // namespace

std::string diagnostics_text(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += text_of(diagnostic);
  return text;
}

Json diagnostics_json(const Diagnostics& diagnostics) {
  return array_of(diagnostics, json_of);
}

std::string render(const Error& error, const AsText&) {
  return diagnostics_text(error.details()) + text_of(error.cause());
}

void render(const Error& error, const AsJson& out) {
  Json fields = json_of(error.cause());
  fields["diagnostics"] = diagnostics_json(error.details());
  out.add({{"error", std::move(fields)}});
}

}  // namespace steward::views
