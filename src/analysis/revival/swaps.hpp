#pragma once

#include <optional>
#include <vector>

#include "analysis/revival/opposition.hpp"
#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// One card for another; or one Action for another, with the Power-Ups that this takes.
struct Swap {
  std::vector<revival::CardId> out;
  std::vector<revival::CardId> in;
  // What this swap alone changes in the games of a match. One of Locations changes only the opponent's.
  Figures own;
  Figures opponents;
};

// Empty if the deck lacks a card that the swap takes out.
std::optional<revival::Deck> swapped(revival::Deck deck, const Swap& swap);

// At most `most`, the best first. Each one helps and leaves the deck legal, both alone and after those before
// it.
std::vector<Swap> best_swaps(const revival::Deck& deck, const Assessor& assessor, const Pool& pool,
                             const Opposition& opposition, std::size_t most, const Workers& workers = {});

}  // namespace steward::analysis
