// The one place where a suggestion becomes text.
#pragma once

#include <string>
#include <vector>

#include "views/view.hpp"

namespace steward::cli {

// The one that a command without --db opens.
std::string usual_database();

// Spells suggestions for whoever typed these words, so that they reach the same database, event and cards.
// The words need not make a valid command.
views::Style style_for(const std::vector<std::string>& typed);

}  // namespace steward::cli
