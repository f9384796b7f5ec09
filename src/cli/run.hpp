#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/surroundings.hpp"

namespace steward::cli {

// Runs one command line, given without the program's name. Every error is caught here and becomes a message
// and an exit code, or at a terminal may become a question to the user.
Exit run(const std::vector<std::string>& words, const Surroundings& surroundings = from_environment());

// Prints the error that stopped the command line `words`, and returns its exit code.
Exit fail(const Error& error, const std::vector<std::string>& words, const Surroundings& surroundings);

}  // namespace steward::cli
