#include "base/all_or_none.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace steward {

Error combined_error(const std::vector<Error>& failures) {
  if (failures.size() == 1) return failures.front();
  Diagnostics details;
  Diagnostics causes;
  auto kind = Error::Kind::refused;
  for (const Error& failure : failures) {
    kind = std::max(kind, failure.kind());
    details.add(failure.details());
    causes.add(failure.cause());
  }
  causes = causes.merged_by_cause();
  const bool stopped = failures.size() == most_failed_rows;
  Diagnostic first = *causes.begin();
  if (causes.count(Severity::error) == 1) {
    if (stopped) first.message += "; later rows were not read";
    return {kind, first, details};
  }
  details.add(causes);
  return {kind,
          {.code = first.code,
           .place = {first.place.file},
           .message = fmt::format("{}{} entries are wrong, so none was saved", stopped ? "at least " : "",
                                  failures.size()),
           .fix = "correct these entries and try again"},
          details};
}

}  // namespace steward
