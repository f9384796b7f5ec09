#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace steward::cli {

// What the last of these words could become, read from the command table. Empty where a file or a name is
// due.
std::vector<std::string> completions(std::vector<std::string> words);

// What the last of these words would be read as, if it is a value.
std::optional<Parameter> parameter_due(const std::vector<std::string>& words);

}  // namespace steward::cli
