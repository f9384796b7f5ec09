#pragma once

#include <string>

namespace steward::views {

// The JSON Schema of a catalog file of any game, derived from the games' own descriptions of their cards.
std::string catalog_json_schema();

}  // namespace steward::views
