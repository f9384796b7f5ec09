// Checks and scores a match from its written sheet.
#pragma once

#include <vector>

#include "base/error.hpp"
#include "rules/revival/sheet.hpp"

namespace steward::revival {

struct RefereedMatch {
  Match match;
  Diagnostics remarks;  // such as a better purchase, a wasted Disaster, or what could not be checked
  // Questions about what the sheet may have left out, where that could change a game's winner. Each is also
  // in `remarks`, as a warning.
  std::vector<Error> doubts;
};

// Replays the match on the sheet. Throws an Error at the line of the first illegal play, as nothing after it
// can be judged.
RefereedMatch referee(const Sheet& sheet, const Terms& terms, BySeat<Holding> holdings);

}  // namespace steward::revival
