#pragma once

#include "base/error.hpp"
#include "views/view.hpp"

namespace steward::views {

// Formats diagnostics as compilers do, so that editors can jump to the line: "deck.txt:4: error: ...", then
// the fix.
std::string diagnostics_text(const Diagnostics& diagnostics, const Style& style);
Json diagnostics_json(const Diagnostics& diagnostics, const Style& style);

std::string render(const Error& error, const AsText& style);
void render(const Error& error, const AsJson& out);

}  // namespace steward::views
