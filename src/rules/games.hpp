#pragma once

#include "rules/core/card_schema.hpp"

namespace steward {

const GameSchema& schema_of(Game game);

// "Rise of Revival".
std::string_view title_of(Game game);

}  // namespace steward
