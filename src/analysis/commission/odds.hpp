// Computes the exact odds of an Outreach, to help decide how many World cards to reveal.
#pragma once

#include <vector>

#include "rules/commission/active_effects.hpp"

namespace steward::analysis {

struct WorldCard {
  int resistance = 0;
  int modifier = 0;  // what the cards in play add to this card's Resistance

  auto operator<=>(const WorldCard&) const = default;
};

struct OutreachQuestion {
  int faith = 0;
  int modifier = 0;  // added once to the total Resistance
  std::vector<WorldCard> known;
  // The deck also holds `unseen` cards, which are equally likely to be any of `pool`.
  int unseen = 0;
  std::vector<WorldCard> pool;

  int deck_size() const { return static_cast<int>(known.size()) + unseen; }
};

struct OutreachOdds {
  int reveal = 0;
  double success = 0;
  double troubles = 0;  // the expected number of Troubles; a failure brings none

  double cards_won() const { return reveal * success; }
};

// Returns the inputs for the odds of an Outreach on this table, ignoring the order of the World Deck. Throws
// an Error if unseen People are left and the catalog cannot say who they may be.
OutreachQuestion outreach_question_for(const commission::Table& table, const commission::Catalog& catalog,
                                       const commission::Attempt& attempt);

// Returns the odds for revealing 1 to 5 cards, or as many as the deck has. They are exact: the possible hands
// are counted by total Resistance, not sampled.
std::vector<OutreachOdds> outreach_odds(const OutreachQuestion& question);

}  // namespace steward::analysis
