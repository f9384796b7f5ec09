#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace steward::cli {

// Runs one command line, without the program's name. Every error ends here, as a message and an exit code.
Exit run(const std::vector<std::string>& words);

}  // namespace steward::cli
