#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/surroundings.hpp"

namespace steward::cli {

// Runs one command line, without the program's name. Every error ends here, as a message and an exit code,
// or at a terminal as a question.
Exit run(const std::vector<std::string>& words, const Surroundings& surroundings = from_environment());

// Shows the error that stopped these words.
Exit fail(const Error& error, const std::vector<std::string>& words, const Surroundings& surroundings);

}  // namespace steward::cli
