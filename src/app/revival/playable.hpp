// Decks for the automatic players, who need to know every card.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/parallel.hpp"
#include "app/revival/decks.hpp"
#include "rules/revival/terms.hpp"

namespace steward::app {

struct Analysis {
  const revival::Catalog& catalog;
  std::optional<revival::Format> format;
  HouseRules rules;
  analysis::Workers workers;
};

// Why automatic players cannot play this deck, if they cannot.
std::optional<std::string> obstacle_to_play(const CheckedDeck& checked, const revival::Catalog& catalog);
// Throws an Error for such a deck, and for an illegal one.
revival::Deck playable_deck(const formats::TableFile& list, const Analysis& setting);

// A Resource that nobody holds matters only to a Versatile card, so a gap there is worth just a note.
void note_unpriced_resources(const revival::Terms& terms, const std::vector<revival::CardId>& cards,
                             Diagnostics& remarks);

}  // namespace steward::app
