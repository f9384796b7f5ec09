#pragma once

#include <variant>

#include "views/commission/setup.hpp"
#include "views/saints/setup.hpp"
#include "views/timeline/table.hpp"

namespace steward::views {

// The cards of one round's tables.
struct RoundDeal {
  std::string title;  // of the round
  std::string division;
  int round = 1;
  std::variant<SaintsSetup, CommissionTables, TimelineDeal> tables;
};

}  // namespace steward::views
