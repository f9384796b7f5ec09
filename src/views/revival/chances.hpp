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
    std::string key;  // in JSON
    std::string title;
    analysis::Outcomes outcomes;
  };

  std::string opponents;     // "5 decks"
  std::optional<Seed> seed;  // empty when they are exact
  std::vector<Row> rows;
};

std::string chances_text(const Chances& chances);
// Null if there are none.
Json chances_json(const std::optional<Chances>& chances);
// How odds were found, as a sentence.
std::string method_text(const analysis::Outcomes& outcomes, std::optional<Seed> seed);

// What is bought in a game, on average.
Json haul_json(const analysis::Figures& figures);
// With how often there is a Partner.
Json figures_json(const analysis::Figures& figures);
// A table with these columns, and a row for each title.
std::string figures_text(std::string heading,
                         const std::vector<std::pair<std::string, analysis::Figures>>& rows);

}  // namespace steward::views
