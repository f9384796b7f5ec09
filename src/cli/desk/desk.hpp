// The desk is a prompt for running an event. It only reads lines, and runs each as the ordinary command that
// the line stands for.
#pragma once

#include <optional>
#include <string>

#include "cli/call.hpp"

namespace steward::cli {

// Runs the desk until it is left. `sign_ups` is a file of players to start with.
Exit run_desk(Call& call, const std::optional<std::string>& sign_ups);

}  // namespace steward::cli
