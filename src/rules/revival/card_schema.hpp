#pragma once

#include "rules/core/card_schema.hpp"

namespace steward::revival {

const GameSchema& card_schema();

// Passes over a set that is partial or has errors in `found`: the card that would bring one into play may be
// missing.
void warn_of_unplayable_cards(const CardSet& set, Diagnostics& found);

}  // namespace steward::revival
