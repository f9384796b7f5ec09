#pragma once

#include <optional>
#include <vector>

#include "analysis/parallel.hpp"
#include "analysis/revival/assessment.hpp"
#include "rules/revival/deck_rules.hpp"

namespace steward::analysis {

// One card for another; or one Action for another, with the Power-Ups that this takes.
struct Swap {
  std::vector<revival::CardId> out;
  std::vector<revival::CardId> in;
  revival::Haul total;  // Assessor::total, after this swap alone
};

struct SwapLimits {
  revival::DeckRules rules;
  std::size_t most = 0;
  // One entry for each copy owned, those in the deck included. Without it, every card can be had.
  std::optional<std::vector<revival::CardId>> collection;
};

// Empty if the deck lacks a card that the swap takes out.
std::optional<revival::Deck> swapped(revival::Deck deck, const Swap& swap);

// The best first. Each one helps and leaves the deck legal, both alone and after those before it.
std::vector<Swap> best_swaps(const revival::Deck& deck, const Assessor& assessor, const SwapLimits& limits,
                             const Workers& workers = {});

}  // namespace steward::analysis
