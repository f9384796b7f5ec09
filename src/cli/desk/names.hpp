// Lets names be typed at the desk without quotes, by working out which words belong together.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/words.hpp"

namespace steward::cli {

struct NameContext {
  // Returns the names of the event's players.
  std::function<std::vector<std::string>()> players;
  // Decides whether these words, typed as new players with nothing to part them, are a child each. It may
  // throw an Error.
  std::function<bool(const std::vector<std::string>&)> is_a_child_each;
};

// Returns the command's words, with the words of each name joined into one. The command table says where a
// name is expected. A quoted word is left as it is.
std::vector<std::string> with_names_joined(const DeskLine& line, const NameContext& context);

}  // namespace steward::cli
