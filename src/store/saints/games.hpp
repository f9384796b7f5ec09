#pragma once

#include <vector>

#include "rules/saints/record.hpp"
#include "store/change.hpp"

namespace steward::store {

// In order of their numbers.
std::vector<saints::Record> load_saints_games(Database& database, EventId event);

void save_saints_game(Change& change, const saints::Record& record);

}  // namespace steward::store
