#pragma once

#include <vector>

#include "base/error.hpp"

namespace steward {

// Looking further is not worth it: a failure can cost a search for what was meant.
inline constexpr std::size_t most_failed_rows = 50;

// One Error for all of these, with one message for each cause.
Error sum_of(const std::vector<Error>& failures);

// Applies `step` to each row of a file, which has a `place`. If any fail, throws one Error that lists them,
// so that the user can mend all at once. A limit stops it at once.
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
  if (!failures.empty()) throw sum_of(failures);
}

}  // namespace steward
