// This is the only place where a suggested command is turned into a command line.
#pragma once

#include <string>
#include <vector>

#include "cli/surroundings.hpp"
#include "views/view.hpp"

namespace steward::cli {

// Returns a Style that writes suggested commands with the same database, event and catalogs as the `typed`
// command line. The typed words need not make a valid command.
views::Style style_for(const std::vector<std::string>& typed, const Surroundings& surroundings = {});

// Returns the command line that carries out `way_out`, the choice that the user picked when the `typed`
// command asked a question.
std::vector<std::string> words_for(const Suggestion& way_out, const std::vector<std::string>& typed,
                                   const Surroundings& surroundings);

}  // namespace steward::cli
