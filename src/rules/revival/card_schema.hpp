#pragma once

#include "rules/core/card_schema.hpp"

namespace steward::revival {

const GameSchema& card_schema();

// Warns of cards that no game can bring into play. It skips a set that is partial or has errors in `found`,
// because the card that would make another playable may be missing.
void warn_of_unplayable_cards(const CardSet& set, Diagnostics& found);

}  // namespace steward::revival
