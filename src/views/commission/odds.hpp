#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/commission/odds.hpp"
#include "views/view.hpp"

namespace steward::views {

struct CommissionOdds {
  analysis::OutreachQuestion question;
  std::vector<analysis::OutreachOdds> odds;
  std::vector<std::string> notes;
};

std::string render(const CommissionOdds& view, const AsText&);
void render(const CommissionOdds& view, const AsJson& out);
Table render(const CommissionOdds& view, AsTable);

}  // namespace steward::views
