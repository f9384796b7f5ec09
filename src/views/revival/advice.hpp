#pragma once

#include <string>
#include <vector>

#include "analysis/revival/swaps.hpp"
#include "views/view.hpp"

namespace steward::views {

struct DeckAdvice {
  std::string file;
  analysis::Assessor assessor;
  analysis::Assessment assessment;
  std::vector<analysis::Swap> swaps;
  analysis::Figures after_swaps;
  bool swaps_sought = true;
  Diagnostics remarks;
};

std::string render(const DeckAdvice& advice, const AsText&);
void render(const DeckAdvice& advice, const AsJson& out);

}  // namespace steward::views
