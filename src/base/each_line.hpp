#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "base/error.hpp"

namespace steward {

// Applies `step` to each line of a file, which has a `place`. If any fail, throws one Error that lists them,
// so that the user can mend all at once. A limit stops it at once.
template <class Lines, class Step>
void each_line(const Lines& lines, const Step& step) {
  constexpr int most_shown = 50;
  std::optional<Error> first;
  Diagnostics faults;
  int count = 0;
  auto kind = Error::Kind::refused;
  for (const auto& line : lines) {
    try {
      step(line);
    } catch (const Error& error) {
      const Error placed = error.or_at(line.place);
      if (error.is_limit()) throw Error(placed);
      if (!first) first = placed;
      kind = std::max(kind, error.kind());
      faults.add(error.details());
      faults.add(placed.cause());
      if (++count == most_shown) break;
    }
  }
  if (count == 1) throw Error(*first);
  if (count == 0) return;
  throw Error(kind,
              {.code = first->cause().code,
               .place = {first->cause().place.file},
               .message = (count == most_shown ? "at least " : "") + std::to_string(count) +
                          " entries are wrong, so none was taken",
               .fix = "mend them and try again"},
              faults);
}

}  // namespace steward
