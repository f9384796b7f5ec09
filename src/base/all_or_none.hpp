// Processes the rows of a file, and reports all the rows that fail in one Error.
#pragma once

#include <vector>

#include "base/error.hpp"

namespace steward {

// all_or_none stops after this many failed rows, because each failure can cost a search for the name that was
// meant.
inline constexpr std::size_t most_failed_rows = 50;

// Combines the failures into one Error, with one message for each distinct cause.
Error combined_error(const std::vector<Error>& failures);

// Applies `step` to each row of a file; a row must have a `place` member. If any rows fail, throws one Error
// that lists them, so that the user can correct them all at once. An exceeded limit is thrown immediately.
template <class Rows, class Step>
void all_or_none(const Rows& rows, const Step& step) {
  std::vector<Error> failures;
  for (const auto& row : rows) {
    try {
      step(row);
    } catch (const Error& error) {
      if (error.is_limit()) throw error.or_at(row.place);
      failures.push_back(error.or_at(row.place));
      if (failures.size() == most_failed_rows) break;
    }
  }
  if (!failures.empty()) throw combined_error(failures);
}

}  // namespace steward
