#include "base/error.hpp"

#include <algorithm>

namespace steward {

Error Error::at(Place place) const {
  Error placed = *this;
  placed.cause_.place = std::move(place);
  return placed;
}

Error Error::with_fixes(const std::function<void(Message&)>& change) const {
  Error changed(kind_, cause_, {}, advice_);
  change(changed.advice_);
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

WayOut go_on(std::string purpose) {
  return {std::move(purpose), option("force")};
}

bool is_go_on(const Suggestion& way_out) {
  return way_out.command.empty() && way_out.options == option("force").options;
}

Error question(std::string code, std::string message, std::vector<WayOut> ways_out, Message advice) {
  Message fix = advice;
  for (WayOut& way : ways_out) {
    way.command.purpose = way.purpose;
    fix +=
        (fix.empty() ? "to " : "; to ") + way.purpose + (way.command.command.empty() ? ", add " : ", run ");
    fix += way.command;
  }
  return {Error::Kind::refused,
          {Severity::error, std::move(code), {}, std::move(message), std::move(fix)},
          {},
          std::move(advice)};
}

Consent Consent::to_everything() {
  Consent consent;
  consent.is_to_everything_ = true;
  return consent;
}

bool Consent::covers(std::string_view code) const {
  return is_to_everything_ || std::ranges::count(codes_, code) > 0;
}

void Consent::require(const Error& question) const {
  if (!covers(question.cause().code)) throw Error(question);
}

}  // namespace steward
