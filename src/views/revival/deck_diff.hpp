#pragma once

#include "base/diagnostic.hpp"
#include "views/revival/chances.hpp"

namespace steward::views {

// The differences between two versions of a deck. In each pair, the older version comes first.
struct DeckDiff {
  struct Change {
    std::string card;
    int copies = 0;  // negative if copies were taken out
  };

  std::pair<std::string, std::string> files;
  std::vector<Change> changes;
  std::pair<analysis::Figures, analysis::Figures> averages;  // set only if `chances` is
  std::optional<Chances> chances;
  Diagnostics remarks;
};

std::string render(const DeckDiff& diff, const AsText& style);
void render(const DeckDiff& diff, const AsJson& out);

}  // namespace steward::views
