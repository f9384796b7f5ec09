// Diagnostics in the formats that CI services attach to the lines of a change.
#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace steward::views {

// Returns GitHub Actions workflow commands, one line for each diagnostic. GitHub keeps only ten annotations
// of a kind from a step, and logs the rest without their locations, so each message ends with its location.
std::string github_annotations(const Diagnostics& diagnostics, const Spell& spell);

// Returns a SARIF 2.1.0 log with one run. A finding that names no file is attached to the path `checked`.
std::string sarif_log(const Diagnostics& diagnostics, const std::string& checked, const Spell& spell);

}  // namespace steward::views
