#pragma once

#include <string>
#include <vector>

#include "analysis/revival/swaps.hpp"
#include "views/revival/chances.hpp"

namespace steward::views {

struct DeckAdvice {
  std::string file;
  revival::Terms terms;
  std::vector<revival::CardId> locations;  // in the order to show
  analysis::Assessment assessment;
  std::vector<revival::CardId> dead;
  std::vector<analysis::Swap> swaps;
  analysis::Figures after_swaps;
  bool swaps_sought = true;
  std::optional<Chances> chances;
  Diagnostics remarks;
};

std::string render(const DeckAdvice& advice, const AsText&);
void render(const DeckAdvice& advice, const AsJson& out);

}  // namespace steward::views
