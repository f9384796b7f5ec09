#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "rules/saints/score.hpp"
#include "views/view.hpp"

namespace steward::views {

struct SaintsScores {
  std::vector<saints::Player> players;
  Diagnostics notes;
};

// Returns each player's points as text, with how they add up.
std::string working_text(const std::vector<saints::Player>& players);
// Returns a sentence such as "Ann wins with 12 points."
std::string winners_text(const std::vector<saints::Result>& results);
Json scores_json(const std::vector<saints::Player>& players);

std::string render(const SaintsScores& scores, const AsText&);
void render(const SaintsScores& scores, const AsJson& out);
Table render(const SaintsScores& scores, AsTable);

}  // namespace steward::views
