// Scoring a sheet, and refereeing a log.
#pragma once

#include <optional>
#include <string>

#include "app/catalogs.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/core/random.hpp"
#include "views/saints/replay.hpp"
#include "views/saints/scores.hpp"

namespace steward::app {

views::SaintsScores score_saints(const std::string& path, Catalogs& catalogs);

// The rules and the seed given here come before the log's own.
views::SaintsReplay replay_saints(const std::string& path, Catalogs& catalogs, const HouseRules& rules,
                                  std::optional<Seed> seed);

}  // namespace steward::app
