// The one thing to do now, at the desk.
#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"
#include "views/view.hpp"

namespace steward::cli {

// Returns the words of the command that `next` runs.
std::vector<std::string> next_command(const tournament::Event& event);

// Returns the step in the desk's short form. For a person, it also says whether `next` does it.
std::string next_line(const tournament::Event& event, const views::Style& style, bool is_for_a_person);

}  // namespace steward::cli
