#pragma once

#include <string>

namespace steward::views {

// Returns the JSON Schema of a catalog file of any game, derived from the games' own card schemas.
std::string catalog_json_schema();

}  // namespace steward::views
