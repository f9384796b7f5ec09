#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace steward::cli {

// Returns the completions of the last word, taken from the command table. The list is empty where a file or a
// name is expected.
std::vector<std::string> completions(std::vector<std::string> words);

// Returns the parameter that the last word would be a value of, if there is one.
std::optional<Parameter> expected_parameter(const std::vector<std::string>& words);

}  // namespace steward::cli
