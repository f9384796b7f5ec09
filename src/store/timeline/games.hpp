#pragma once

#include <vector>

#include "rules/timeline/record.hpp"
#include "store/change.hpp"

namespace steward::store {

// In order of their numbers.
std::vector<timeline::Record> load_timeline_games(Database& database, EventId event);

void save_timeline_game(Change& change, const timeline::Record& record);

}  // namespace steward::store
