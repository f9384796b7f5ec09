#pragma once

#include <optional>
#include <string>

#include "analysis/revival/odds.hpp"
#include "base/diagnostic.hpp"
#include "views/view.hpp"

namespace steward::views {

struct MatchOdds {
  revival::BySeat<std::string> decks;
  revival::Format format = revival::Format::basic;
  analysis::Outcomes outcomes;
  std::optional<Seed> seed;  // empty when the odds are exact
  Diagnostics remarks;
};

std::string render(const MatchOdds& odds, const AsText&);
void render(const MatchOdds& odds, const AsJson& out);

}  // namespace steward::views
