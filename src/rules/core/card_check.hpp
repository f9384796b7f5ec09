#pragma once

#include "rules/core/card_schema.hpp"

namespace steward {

// Reports every fault in the cards' fields, names and references, and runs the game's own `check`. It also
// normalises the spelling of types, keywords and restricted cards, and files each reprint under its first
// printing, so that a set without errors is ready for its game to use.
Diagnostics check_cards(CardSet& set, const GameSchema& schema);

}  // namespace steward
