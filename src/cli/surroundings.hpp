#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace steward::cli {

// What holds for a command unless its own words say otherwise: from the environment, or from the desk.
struct Surroundings {
  std::string database = "steward.db";
  std::optional<std::string> event;
  std::vector<std::string> catalogs;
  bool at_desk = false;
  std::optional<Place> piped_line;  // where the desk read it, if that was not at a terminal
  Consent consent;                  // given at a terminal, to questions that this command has asked
};

Surroundings from_environment();

}  // namespace steward::cli
