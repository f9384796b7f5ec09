#pragma once

#include "base/error.hpp"
#include "views/view.hpp"

namespace steward::views {

// As compilers write them, so that editors can jump to the line: "deck.txt:4: error: ...", then the fix.
std::string diagnostics_text(const Diagnostics& diagnostics);
Json diagnostics_json(const Diagnostics& diagnostics);

std::string render(const Error& error, const AsText&);
void render(const Error& error, const AsJson& out);

}  // namespace steward::views
