#pragma once

#include <vector>

#include "base/error.hpp"
#include "rules/revival/sheet.hpp"

namespace steward::revival {

struct RefereedMatch {
  Match match;
  Diagnostics remarks;  // a better purchase, a wasted Disaster, what could not be checked
  // Questions about what the sheet may have left out, where that could change a game's winner. Each is among
  // the remarks too, as a warning.
  std::vector<Error> doubts;
};

// Plays the sheet through. Throws an Error at the line of the first illegal play, as nothing after it can be
// judged.
RefereedMatch referee(const Sheet& sheet, const Terms& terms, BySeat<Holding> holdings);

}  // namespace steward::revival
