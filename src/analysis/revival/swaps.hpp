// Suggests card swaps that improve a deck.
#pragma once

#include <optional>
#include <vector>

#include "analysis/revival/opposition.hpp"
#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// A change to a deck: one card for another, or one Action for another along with the Power-Ups that this
// needs.
struct Swap {
  std::vector<revival::CardId> out;
  std::vector<revival::CardId> in;
  // The change that this swap alone makes to each side's results. A swap of Locations changes only the
  // opponents' results.
  Figures own;
  Figures opponents;
};

// Returns the deck after the swap, or nothing if the deck lacks a card that the swap takes out.
std::optional<revival::Deck> swapped(revival::Deck deck, const Swap& swap);

// Returns up to `most` swaps, the best first. Each one helps and leaves the deck legal, both alone and after
// the swaps before it.
std::vector<Swap> best_swaps(const revival::Deck& deck, const Assessor& assessor, const Pool& pool,
                             const Opposition& opposition, std::size_t most, const Workers& workers = {});

}  // namespace steward::analysis
