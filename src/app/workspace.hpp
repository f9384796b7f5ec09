#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/diagnostic.hpp"

namespace steward::app {

// Which database and event a command is about, as --db and --event gave them.
struct Workspace {
  std::string database;
  std::optional<std::string> event;
  // Receives the notes that the user must see even if the command then fails, such as the note of an upgrade.
  std::function<void(const Diagnostics&)> remark = [](const Diagnostics&) {};
  bool may_write = true;
};

}  // namespace steward::app
