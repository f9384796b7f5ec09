#pragma once

#include <string>

#include "rules/revival/deck_rules.hpp"

namespace steward::views {

// Returns a text deck list to fill in, with a heading for each type of card and that type's rule as a
// comment.
std::string deck_template(revival::Format format, const revival::DeckRules& rules);

}  // namespace steward::views
