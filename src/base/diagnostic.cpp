#include "base/diagnostic.hpp"

#include <algorithm>
#include <tuple>

namespace steward {
namespace {

constexpr const char* not_checked = "not-checked";

}  // namespace

std::string to_string(const Place& place) {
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

int Diagnostics::count(Severity severity) const {
  return static_cast<int>(std::ranges::count(all_, severity, &Diagnostic::severity));
}

bool Diagnostics::has_unchecked() const {
  return std::ranges::any_of(all_, [](const Diagnostic& d) { return d.code == not_checked; });
}

}  // namespace steward
