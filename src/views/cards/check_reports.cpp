#include "views/cards/check_reports.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/revival/deck_rules.hpp"
#include "views/columns.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using revival::deck_verdicts;
using revival::DeckVerdict;
using revival::verdict_of;

// A catalog's verdict reuses DeckVerdict, with different words.
constexpr auto catalog_verdicts = keywords<DeckVerdict>("valid", "invalid", "unchecked");

std::string inked(DeckVerdict verdict, std::string_view word) {
  if (verdict == DeckVerdict::legal) return ink(Ink::green, word);
  return ink(verdict == DeckVerdict::unchecked ? Ink::yellow : Ink::red, word);
}

// Returns a suffix such as ", 2 errors, 1 warning".
std::string fault_counts(const Diagnostics& diagnostics) {
  std::string text;
  for (const Severity severity : {Severity::error, Severity::warning}) {
    if (const int count = diagnostics.count(severity)) text += ", " + counted(count, severities[severity]);
  }
  return text;
}

// Adds the JSON member `error` if a file was unreadable. Every command that fails on its input has that
// member.
void add_error(const Diagnostics& unreadable, const AsJson& out) {
  if (!unreadable.empty()) out.add({{"error", diagnostics_json(unreadable, out).front()}});
}

std::string verdict_line(const DeckResult& result) {
  const std::string verdict = inked(result.verdict, deck_verdicts[result.verdict]);
  if (!result.format) return fmt::format("{}: {}\n", result.file, verdict);
  return fmt::format("{}: {} ({}, {}{}){}\n",
                     result.player ? fmt::format("{}, {}", *result.player, result.file) : result.file,
                     verdict, revival::format_titles[*result.format], counted(result.size, "card"),
                     fault_counts(result.diagnostics),
                     result.name.empty() ? "" : ' ' + in_quotes(result.name));
}

// The notes that apply to several lists as a whole, so that each needs saying only once.
class SharedNotes {
 public:
  explicit SharedNotes(const std::vector<DeckResult>& results) {
    for (const DeckResult& result : results) {
      for (const Diagnostic& note : result.diagnostics) {
        if (note.severity == Severity::note && note.place.line == 0) alike_[key_of(note)].push_back(&note);
      }
    }
    std::erase_if(alike_, [](const auto& entry) { return entry.second.size() == 1; });
  }

  Diagnostics others_of(const DeckResult& result) const {
    Diagnostics own;
    for (const Diagnostic& found : result.diagnostics) {
      if (result.format && !alike_.contains(key_of(found))) own.add(found);
    }
    return own;
  }

  Diagnostics each_once() const {
    Diagnostics all;
    for (const auto& [key, notes] : alike_) {
      const Diagnostic& note = *notes.front();
      all.note(note.code, {counted(std::ssize(notes), "list")}, note.message, note.fix);
    }
    return all;
  }

 private:
  static std::string key_of(const Diagnostic& found) { return found.message + '\n' + found.fix.text(); }

  std::map<std::string, std::vector<const Diagnostic*>> alike_;
};

// Returns a line that names the owners of the lists that are illegal or unreadable, or else their files.
std::string to_mend(const std::vector<DeckResult>& results) {
  std::vector<std::string> owners;
  for (const DeckResult& result : results) {
    if (result.verdict != DeckVerdict::illegal && result.verdict != DeckVerdict::unreadable) continue;
    const std::string name = result.player.value_or(result.name);
    owners.push_back(name.empty() ? result.file : fmt::format("{} ({})", name, result.file));
  }
  return owners.empty() ? "" : wrap("To correct: " + join(owners, ", ")) + '\n';
}

Columns<DeckResult> deck_columns() {
  return {{"file", &DeckResult::file},
          {"name", [](const DeckResult& result) { return unless_empty(result.name); }},
          {"format",
           [](const DeckResult& result) {
             return result.format ? std::optional(revival::format_names[*result.format]) : std::nullopt;
           }},
          {"size", &DeckResult::size},
          {"verdict", [](const DeckResult& result) { return deck_verdicts[result.verdict]; }},
          {"errors", [](const DeckResult& result) { return result.diagnostics.count(Severity::error); }},
          {"warnings", [](const DeckResult& result) { return result.diagnostics.count(Severity::warning); }},
          {"player", &DeckResult::player}};
}

}  // namespace

Diagnostics DeckReport::all() const {
  Diagnostics all = passed_over;
  for (const DeckResult& result : results) all.add(result.diagnostics);
  return all;
}

Diagnostics DeckReport::unreadable() const {
  Diagnostics causes;
  for (const DeckResult& result : results) {
    if (result.verdict == DeckVerdict::unreadable) causes.add(result.diagnostics);
  }
  return causes;
}

std::string DeckReport::summary() const {
  std::vector<std::string> parts;
  for (const DeckVerdict verdict : deck_verdicts.values()) {
    if (const auto count = std::ranges::count(results, verdict, &DeckResult::verdict))
      parts.push_back(fmt::format("{} {}", count, deck_verdicts[verdict]));
  }
  return fmt::format("{}: {}\n", counted(std::ssize(results), "deck list"), join(parts, ", "));
}

std::string render(const DeckReport& report, const AsText& style) {
  const SharedNotes shared(report.results);
  std::string text;
  for (const DeckResult& result : report.results) {
    if (!result.passed.empty()) text += fmt::format("{}: passed: {}\n", result.file, and_list(result.passed));
    text += diagnostics_text(shared.others_of(result), style) + verdict_line(result);
  }
  if (report.results.size() == 1) return diagnostics_text(report.passed_over, style) + text;
  return text + diagnostics_text(report.passed_over, style) + diagnostics_text(shared.each_once(), style) +
         ink(Ink::bold, trim(report.summary())) + '\n' + to_mend(report.results);
}

void render(const DeckReport& report, const AsJson& out) {
  Json summary = Json::object();
  for (const DeckVerdict verdict : deck_verdicts.values()) {
    summary[deck_verdicts[verdict]] = std::ranges::count(report.results, verdict, &DeckResult::verdict);
  }
  const auto add_lists = [&](Json& object, const DeckResult& result) {
    object["cards"] = array_of(result.cards, [](const DeckResult::Card& card) {
      return Json{{"name", card.name}, {"count", card.count}};
    });
    object["passed"] = result.passed;
    object["diagnostics"] = diagnostics_json(result.diagnostics, out);
  };
  out.add({{"results", objects_of(report.results, deck_columns(), add_lists)},
           {"summary", std::move(summary)},
           {"diagnostics", diagnostics_json(report.passed_over, out)}});
  add_error(report.unreadable(), out);
}

Table render(const DeckReport& report, AsTable) {
  return table_of(report.results, deck_columns());
}

Diagnostics CatalogReport::all() const {
  Diagnostics all = unreadable_files;
  all.add(faults);
  return all;
}

std::string CatalogReport::summary() const {
  const Diagnostics found = all();
  const DeckVerdict verdict = verdict_of(found);
  return fmt::format("{} and {} checked: {}{}\n", counted(files, "file"), counted(cards, "card"),
                     inked(verdict, catalog_verdicts[verdict]), fault_counts(found));
}

std::string render(const CatalogReport& report, const AsText& style) {
  return diagnostics_text(report.faults, style) + report.summary();
}

void render(const CatalogReport& report, const AsJson& out) {
  const Diagnostics found = report.all();
  out.add({{"verdict", catalog_verdicts[verdict_of(found)]},
           {"files", report.files},
           {"cards", report.cards},
           {"diagnostics", diagnostics_json(found, out)}});
  add_error(report.unreadable_files, out);
}

}  // namespace steward::views
