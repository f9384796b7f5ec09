// Diagnostics for CI services to pin to the lines of a change.
#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace steward::views {

// GitHub Actions workflow commands, one line each.
std::string github_annotations(const Diagnostics& diagnostics, const Spell& spell);

// A SARIF 2.1.0 log with one run.
std::string sarif_log(const Diagnostics& diagnostics, const Spell& spell);

}  // namespace steward::views
