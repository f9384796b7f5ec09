#pragma once

#include <optional>
#include <string>

#include "app/catalogs.hpp"
#include "views/timeline/table.hpp"

namespace steward::app {

// Returns the deck that the stack sizes describe, if they are given, or else the catalog's deck.
views::TimelineDeck timeline_deck(const std::optional<std::string>& stacks, Catalogs& catalogs,
                                  const HouseRules& rules);

// Returns the first deal, from seed `first` on, that the solver wins. If it wins none in `tries` deals,
// throws an Error that names, if possible, an easier rule under which one of them can be won.
views::TimelineDeal winnable_deal(views::TimelineDeck deck, Seed first, int tries);

}  // namespace steward::app
