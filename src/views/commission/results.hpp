#pragma once

#include <string>
#include <vector>

#include "rules/commission/record.hpp"
#include "views/receipt.hpp"

namespace steward::views {

enum class RecordChange { added, corrected, unchanged };

struct CommissionResults {
  std::string event;
  std::vector<std::vector<commission::RankedRecord>> deals;
  bool recalls_invented_cards = false;
  std::vector<history::Standing> standings;
};

// "Game 2, table 3 (Ann, Ben): won in round 6 with Spirit 9".
std::string summary_of(const commission::Record& record);

Receipt receipt_of(const std::string& event, const commission::Record& record, RecordChange change);

std::string render(const CommissionResults& view, const AsText&);
void render(const CommissionResults& view, const AsJson& out);
Table render(const CommissionResults& view, AsTable);

}  // namespace steward::views
