// Recognises a file that was dragged onto the desk's window.
#pragma once

#include <optional>
#include <string>

namespace steward::cli {

// Returns the path if the line is that of a file, written as some terminal writes a dropped one: plain, in
// quotes, as a URL, or with a backslash before each space.
std::optional<std::string> dropped_file(const std::string& line);

}  // namespace steward::cli
