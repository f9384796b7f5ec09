#pragma once

#include <string>
#include <vector>

#include "rules/commission/record.hpp"
#include "views/view.hpp"

namespace steward::views {

struct CommissionRecorded {
  enum class Change { added, corrected, unchanged };

  std::string event;
  commission::Record record;
  Change change = Change::added;
};

struct CommissionResults {
  std::string event;
  std::vector<std::vector<commission::RankedRecord>> deals;
  bool recalls_invented_cards = false;
};

// "Game 2, table 3 (Ann, Ben): won in round 6 with Spirit 9".
std::string summary_of(const commission::Record& record);

std::string render(const CommissionRecorded& view, AsText);
Json::Object render(const CommissionRecorded& view, AsJson);

std::string render(const CommissionResults& view, AsText);
Json::Object render(const CommissionResults& view, AsJson);
Rows render(const CommissionResults& view, AsCsv);

}  // namespace steward::views
