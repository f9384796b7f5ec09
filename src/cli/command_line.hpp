// The one place where a suggestion becomes text.
#pragma once

#include <string>
#include <vector>

#include "cli/surroundings.hpp"
#include "views/view.hpp"

namespace steward::cli {

// Spells suggestions for whoever typed these words, so that they reach the same database, event and cards.
// The words need not make a valid command.
views::Style style_for(const std::vector<std::string>& typed, const Surroundings& surroundings = {});

// The words that run a way out of a question, for whoever typed these words.
std::vector<std::string> words_for(const Suggestion& way_out, const std::vector<std::string>& typed,
                                   const Surroundings& surroundings);

}  // namespace steward::cli
