#pragma once

#include <optional>
#include <string>

namespace steward::app {

// Which database and event a command is about, as --db and --event gave them.
struct Workspace {
  std::string database;
  std::optional<std::string> event;
};

// Whether a command may replace what is already there.
enum class Overwrite { refused, allowed };

}  // namespace steward::app
