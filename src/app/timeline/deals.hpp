#pragma once

#include <optional>
#include <string>

#include "app/catalogs.hpp"
#include "views/timeline/table.hpp"

namespace steward::app {

// From stack sizes if there are any, else from the catalog.
views::TimelineDeck timeline_deck(const std::optional<std::string>& stacks, Catalogs& catalogs,
                                  const HouseRules& rules);

// The first deal from `first` on that the solver wins. If `tries` give none, throws an Error that names an
// easier rule under which one of them can be won.
views::TimelineDeal winnable_deal(views::TimelineDeck deck, Seed first, int tries);

}  // namespace steward::app
