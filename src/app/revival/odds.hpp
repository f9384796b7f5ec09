#pragma once

#include "app/revival/playable.hpp"
#include "views/revival/odds.hpp"

namespace steward::app {

struct Simulation {
  std::size_t matches = 0;
  Seed seed{};
};

// Exact in Basic, and simulated in Competitive.
views::MatchOdds match_odds(const revival::BySeat<formats::TableFile>& lists, const Analysis& setting,
                            const Simulation& simulation);

}  // namespace steward::app
