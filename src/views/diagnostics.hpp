#pragma once

#include "base/error.hpp"
#include "views/view.hpp"

namespace steward::views {

// As compilers write them, so that editors can jump to the line: "deck.txt:4: error: ...", then the fix.
std::string diagnostics_text(const Diagnostics& diagnostics);
Json::Array diagnostics_json(const Diagnostics& diagnostics);

std::string render(const Error& error, const AsText&);
Json::Object render(const Error& error, AsJson);

}  // namespace steward::views
