#include "views/cards/annotations.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "host/version.hpp"
#include "views/json.hpp"

namespace steward::views {
namespace {

std::string github_escaped(std::string_view text, std::string_view special) {
  return percent_encoded(text, [&](char byte) { return special.find(byte) != std::string_view::npos; });
}

std::string_view from_the_root(std::string_view path) {
  while (path.starts_with("./")) path.remove_prefix(2);
  return path;
}

std::string uri_of(std::string_view path) {
  return (path.starts_with('/') ? "file://" : "") + path_as_url(from_the_root(path));
}

std::string with_fix(const Diagnostic& diagnostic, const Spell& spell) {
  return diagnostic.fix.empty() ? diagnostic.message
                                : diagnostic.message + "\nfix: " + diagnostic.fix.text(spell);
}

// Every result is given a file and a line, because GitHub shows no result that lacks them.
Json sarif_result(const Diagnostic& diagnostic, const std::string& checked, const Spell& spell) {
  const Place& place = diagnostic.place;
  const Json where{{"artifactLocation", Json{{"uri", uri_of(place.file.empty() ? checked : place.file)}}},
                   {"region", Json{{"startLine", std::max(place.line, 1)}}}};
  return {{"ruleId", diagnostic.code},
          {"level", severities[diagnostic.severity]},
          {"message", Json{{"text", with_fix(diagnostic, spell)}}},
          {"locations", Json::array({Json{{"physicalLocation", where}}})}};
}

Json sarif_rule(std::string_view code) {
  const std::string title = capitalised(replace_all(code, "-", " "));
  const auto text = [](const std::string& words) { return Json{{"text", words}}; };
  return {{"id", code},
          {"shortDescription", text(title)},
          {"fullDescription", text(title + ", as found by steward in a card catalog or a deck list.")},
          {"help", text("Each result's message gives the cause, and after \"fix:\" the way to correct it.")}};
}

}  // namespace

std::string github_annotations(const Diagnostics& diagnostics, const Spell& spell) {
  constexpr auto commands = keywords<Severity>("error", "warning", "notice");
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    const std::string& file = diagnostic.place.file;
    const int line = diagnostic.place.line;
    text += fmt::format("::{} {}{}title={}::{}\n", commands[diagnostic.severity],
                        file.empty() ? "" : "file=" + github_escaped(from_the_root(file), "%\r\n:,") + ',',
                        line == 0 ? "" : fmt::format("line={},", line), diagnostic.code,
                        github_escaped(with_fix(diagnostic, spell) +
                                           (file.empty() ? "" : "\nat " + to_string(diagnostic.place)),
                                       "%\r\n"));
  }
  return text;
}

std::string sarif_log(const Diagnostics& diagnostics, const std::string& checked, const Spell& spell) {
  std::set<std::string_view> codes;
  for (const Diagnostic& diagnostic : diagnostics) codes.insert(diagnostic.code);
  const Json driver{
      {"name", "steward"}, {"version", host::version()}, {"rules", array_of(codes, sarif_rule)}};
  const Json run{{"tool", Json{{"driver", driver}}},
                 {"results", array_of(diagnostics, [&](const Diagnostic& one) {
                    return sarif_result(one, checked, spell);
                  })}};
  return json_text([&](const AsJson& out) {
    out.add({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
             {"version", "2.1.0"},
             {"runs", Json::array({run})}});
  });
}

}  // namespace steward::views
