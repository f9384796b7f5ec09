#pragma once

#include <string>

#include "rules/revival/deck_rules.hpp"

namespace steward::views {

// A typed list with a heading for each type of card, and its rule as a comment.
std::string deck_template(revival::Format format, const revival::DeckRules& rules);

}  // namespace steward::views
