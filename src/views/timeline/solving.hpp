#pragma once

#include "analysis/timeline/odds.hpp"
#include "views/timeline/table.hpp"

namespace steward::views {

struct TimelineVerdict {
  TimelineDeal deal;
  analysis::SearchBudget budget;
  analysis::TimelineSolution solution;
};

std::string render(const TimelineVerdict& verdict, const AsText&);
void render(const TimelineVerdict& verdict, const AsJson& out);

struct TimelineSurvey {
  TimelineDeck deck;
  Seed seed{};
  analysis::SearchBudget budget;
  analysis::TimelineOdds odds;
};

std::string render(const TimelineSurvey& survey, const AsText&);
void render(const TimelineSurvey& survey, const AsJson& out);
Table render(const TimelineSurvey& survey, AsTable);

}  // namespace steward::views
