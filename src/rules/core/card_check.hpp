#pragma once

#include "rules/core/card_schema.hpp"

namespace steward {

// Finds every fault in the cards' fields, names and references, and in the game's own `check`. It also puts
// types, keywords and restricted cards into their one spelling, and each reprint under its first printing, so
// that a set without errors is ready for its game to use.
Diagnostics check_cards(CardSet& set, const GameSchema& schema);

}  // namespace steward
