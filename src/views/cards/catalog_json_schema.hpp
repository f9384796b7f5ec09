#pragma once

#include "views/json.hpp"

namespace steward::views {

// The JSON Schema of a catalog file of any game, derived from the games' own descriptions of their cards.
Json catalog_json_schema();

}  // namespace steward::views
