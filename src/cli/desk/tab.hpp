// Tab completion at the desk.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "host/system.hpp"

namespace steward::cli {

// Completes commands and options from the command table, and files and players where the table expects them.
host::Completion complete_line(const std::string& before_cursor,
                               const std::function<std::vector<std::string>()>& players);

}  // namespace steward::cli
