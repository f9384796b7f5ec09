// Diagnostics for CI services to pin to the lines of a change.
#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace steward::views {

// GitHub Actions workflow commands, one line each. GitHub keeps only ten annotations of a kind from a step,
// and logs the rest without their places, so each message ends with its own.
std::string github_annotations(const Diagnostics& diagnostics, const Spell& spell);

// A SARIF 2.1.0 log with one run. A finding without a place is laid on the path that was `checked`.
std::string sarif_log(const Diagnostics& diagnostics, const std::string& checked, const Spell& spell);

}  // namespace steward::views
