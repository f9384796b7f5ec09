#include "base/diagnostic.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "base/prose.hpp"

namespace steward {
namespace {

constexpr const char* not_checked = "not-checked";

}  // namespace

std::string column_letters(std::size_t column) {
  constexpr std::size_t letters = 26;
  return (column < letters ? "" : column_letters(column / letters - 1)) +
         static_cast<char>('A' + column % letters);
}

std::string cell_name(const Place& place) {
  if (place.worksheet.empty() || place.line == 0) return "";
  return place.worksheet + '!' + column_letters(place.column) + std::to_string(place.line);
}

std::string to_string(const Place& place) {
  if (const std::string cell = cell_name(place); !cell.empty()) return place.file + ':' + cell;
  return place.line > 0 ? place.file + ':' + std::to_string(place.line) : place.file;
}

void Diagnostics::error(std::string code, Place place, std::string message, Message fix) {
  add({Severity::error, std::move(code), std::move(place), std::move(message), std::move(fix)});
}

void Diagnostics::warning(std::string code, Place place, std::string message, Message fix) {
  add({Severity::warning, std::move(code), std::move(place), std::move(message), std::move(fix)});
}

void Diagnostics::note(std::string code, Place place, std::string message, Message fix) {
  add({Severity::note, std::move(code), std::move(place), std::move(message), std::move(fix)});
}

void Diagnostics::unchecked(Place place, std::string message, Message fix) {
  note(not_checked, std::move(place), std::move(message), std::move(fix));
}

void Diagnostics::add(Diagnostic diagnostic) {
  all_.push_back(std::move(diagnostic));
}

void Diagnostics::add(const Diagnostics& others) {
  all_.insert(all_.end(), others.begin(), others.end());
}

void Diagnostics::sort() {
  std::ranges::stable_sort(all_, {},
                           [](const Diagnostic& d) { return std::tie(d.place.file, d.place.line); });
}

void Diagnostics::put_errors_first() {
  std::ranges::stable_sort(all_, {}, &Diagnostic::severity);
}

Diagnostics Diagnostics::merged_by_cause() const {
  constexpr int fewest_of_a_kind = 3;
  const auto kind_of = [](const Diagnostic& d) { return join({d.code, d.place.file, d.fix.text()}, "\n"); };
  std::map<std::string, int> of_kind;
  for (const Diagnostic& one : all_) ++of_kind[kind_of(one)];

  Diagnostics summed;
  std::map<std::string, std::size_t> positions;
  std::map<std::size_t, std::vector<std::string>> other_lines;
  for (const Diagnostic& one : all_) {
    std::string cause = kind_of(one);
    if (of_kind[cause] < fewest_of_a_kind || one.severity != Severity::error || one.code == "unknown-card")
      cause += one.message;
    const auto [first, fresh] = positions.emplace(cause, summed.all_.size());
    if (fresh || one.place.line == 0) {
      summed.add(one);
    } else {
      other_lines[first->second].push_back(std::to_string(one.place.line));
    }
  }
  for (const auto& [position, lines] : other_lines) {
    Diagnostic& first = summed.all_[position];
    first.message += fmt::format(" (likewise {}{} {})", first.place.worksheet.empty() ? "line" : "row",
                                 lines.size() > 1 ? "s" : "", and_list(lines));
  }
  return summed;
}

int Diagnostics::count(Severity severity) const {
  return static_cast<int>(std::ranges::count(all_, severity, &Diagnostic::severity));
}

bool Diagnostics::has_unchecked() const {
  return std::ranges::any_of(all_, [](const Diagnostic& d) { return d.code == not_checked; });
}

}  // namespace steward
