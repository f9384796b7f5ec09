// How one deck or several fare against the same opponents.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/revival/assessment.hpp"
#include "analysis/revival/odds.hpp"
#include "views/view.hpp"

namespace steward::views {

struct Chances {
  struct Row {
    std::string key;  // the row's name in JSON
    std::string title;
    analysis::Outcomes outcomes;
  };

  std::string opponents;     // a description, such as "5 decks"
  std::optional<Seed> seed;  // empty when the chances are exact
  std::vector<Row> rows;
};

std::string chances_text(const Chances& chances);
// Returns the chances as JSON, or null if there are none.
Json chances_json(const std::optional<Chances>& chances);
// Returns a sentence that says how the odds were found.
std::string method_text(const analysis::Outcomes& outcomes, std::optional<Seed> seed);

// Returns the average Impact, Resource count and Resource value of a game.
Json haul_json(const analysis::Figures& figures);
// Returns the members of `haul_json`, plus the share of games that have a Partner.
Json figures_json(const analysis::Figures& figures);
// Returns a text table of the figures that `figures_json` has, with a row for each title.
std::string figures_text(std::string heading,
                         const std::vector<std::pair<std::string, analysis::Figures>>& rows);

}  // namespace steward::views
