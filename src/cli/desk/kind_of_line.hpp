// Tells what kind of line was typed at the desk, from the line alone.
#pragma once

#include <string>
#include <vector>

namespace steward::cli {

bool asks_to_leave(const std::string& line);

// Returns whether a line that was typed in answer to a question is a command instead.
bool is_a_command(const std::string& text);

// Returns whether the words start with a capital. A command's first word is in lower case once it is in full.
bool looks_like_a_name(const std::vector<std::string>& words);

// Returns whether a command's output is data for another program, to which the desk must add nothing.
bool writes_data(const std::vector<std::string>& words);

}  // namespace steward::cli
