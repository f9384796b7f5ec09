// Diagnostics for CI services to pin to the lines of a change.
#pragma once

#include "base/diagnostic.hpp"
#include "views/json.hpp"

namespace steward::views {

// GitHub Actions workflow commands, one line each.
std::string github_annotations(const Diagnostics& diagnostics);

// A SARIF 2.1.0 log with one run.
Json sarif_log(const Diagnostics& diagnostics);

}  // namespace steward::views
