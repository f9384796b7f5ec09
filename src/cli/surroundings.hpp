#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace steward::cli {

class FileKeeper;

// The settings that a command uses unless its arguments override them. They come from the environment or from
// the desk.
struct Surroundings {
  std::string database = "steward.db";
  std::optional<std::string> event;
  std::vector<std::string> catalogs;
  FileKeeper* desk_keeper = nullptr;  // At the desk, this keeps the board current between commands.
  std::optional<Place> piped_line;    // the command's line in the desk's input, if that is piped
  Consent consent;                    // the questions of this command that the user has answered with "go on"

  bool is_at_desk() const { return desk_keeper != nullptr; }
};

Surroundings from_environment();

}  // namespace steward::cli
