#include "base/error.hpp"

namespace steward {

Error Error::at(Place place) const {
  Error placed = *this;
  placed.cause_.place = std::move(place);
  return placed;
}

Error Error::with_fixes(const std::function<void(Message&)>& change) const {
  Error changed(kind_, cause_);
  change(changed.cause_.fix);
  for (Diagnostic detail : details_) {
    change(detail.fix);
    changed.details_.add(std::move(detail));
  }
  return changed;
}

Error refused(std::string code, std::string message, Message fix, Diagnostics details) {
  return {Error::Kind::refused,
          {Severity::error, std::move(code), {}, std::move(message), std::move(fix)},
          std::move(details)};
}

Error bad_input(std::string code, std::string message, Message fix, Diagnostics details) {
  return {Error::Kind::bad_input,
          {Severity::error, std::move(code), {}, std::move(message), std::move(fix)},
          std::move(details)};
}

}  // namespace steward
