// How many World cards to reveal: the exact chances of an Outreach.
#pragma once

#include <vector>

#include "rules/commission/active_effects.hpp"

namespace steward::analysis {

struct WorldCard {
  int resistance = 0;
  int modifier = 0;  // what the cards in play add for this one

  auto operator<=>(const WorldCard&) const = default;
};

struct OutreachQuestion {
  int faith = 0;
  int modifier = 0;  // of the total Resistance
  std::vector<WorldCard> known;
  // The deck also holds `unseen` cards, which are equally likely to be any of `pool`.
  int unseen = 0;
  std::vector<WorldCard> pool;

  int deck_size() const { return static_cast<int>(known.size()) + unseen; }
};

struct OutreachOdds {
  int reveal = 0;
  double success = 0;
  double troubles = 0;  // expected; a failure brings none

  double cards_won() const { return reveal * success; }
};

// The question that faces an Outreach on this table. It takes no notice of the order of the World Deck.
// Throws an Error if unseen People are left and the catalog cannot say who they may be.
OutreachQuestion question_on(const commission::Table& table, const commission::Catalog& catalog,
                             const commission::Attempt& attempt);

// For 1 to 5 cards, or as many as there are. It counts the hands by their total, and samples nothing.
std::vector<OutreachOdds> outreach_odds(const OutreachQuestion& question);

}  // namespace steward::analysis
