// Looks up the card schema and the title of each game.
#pragma once

#include "rules/core/card_schema.hpp"

namespace steward {

const GameSchema& schema_of(Game game);

// Returns the game's full title, such as "Rise of Revival".
std::string_view title_of(Game game);

}  // namespace steward
