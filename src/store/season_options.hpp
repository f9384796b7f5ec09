// The options that `season set` stores for a whole database.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/change.hpp"

namespace steward::store {

// The season's options have a history of their own, under a number that no event has. So `undo` takes them
// back too.
inline constexpr EventId the_season{0};

// The values of each option, by its name.
using SeasonOptions = std::map<std::string, std::vector<std::string>>;

SeasonOptions load_season_options(Database& database);
void save_season_options(Change& change, const SeasonOptions& before, const SeasonOptions& after);

}  // namespace steward::store
