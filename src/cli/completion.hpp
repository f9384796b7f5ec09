#pragma once

#include <string>
#include <vector>

namespace steward::cli {

// What the last of these words could become, read from the command table. Empty where a file or a name is
// due.
std::vector<std::string> completions(std::vector<std::string> words);

}  // namespace steward::cli
