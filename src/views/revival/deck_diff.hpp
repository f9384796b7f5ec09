#pragma once

#include "base/diagnostic.hpp"
#include "views/revival/chances.hpp"

namespace steward::views {

// Two versions of a deck, the older first.
struct DeckDiff {
  struct Change {
    std::string card;
    int copies = 0;  // below 0 if they were taken out
  };

  std::pair<std::string, std::string> files;
  std::vector<Change> changes;
  std::pair<analysis::Figures, analysis::Figures> averages;  // where there are chances
  std::optional<Chances> chances;
  Diagnostics remarks;
};

std::string render(const DeckDiff& diff, const AsText& style);
void render(const DeckDiff& diff, const AsJson& out);

}  // namespace steward::views
