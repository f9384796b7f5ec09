#pragma once

#include "rules/revival/sheet.hpp"

namespace steward::revival {

struct RefereedMatch {
  Match match;
  Diagnostics remarks;  // a better purchase, a wasted Disaster, what could not be checked
};

// Plays the sheet through. Throws an Error at the line of the first illegal play, as nothing after it can be
// judged.
RefereedMatch referee(const Sheet& sheet, const Terms& terms, BySeat<Holding> holdings);

}  // namespace steward::revival
