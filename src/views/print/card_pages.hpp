// Pages about cards and decks.
#pragma once

#include "rules/revival/deck_list.hpp"
#include "views/cards/card_lookup.hpp"
#include "views/print/html.hpp"
#include "views/revival/plan.hpp"

namespace steward::views {

// Returns a deck list to hand in, with its verdict and boxes for a judge to tick.
Pages deck_pages(const revival::DeckList& list, revival::Format format, const Diagnostics& findings,
                 const revival::Catalog& catalog);
Pages plan_pages(const DeckPlan& plan);
// Returns a whole HTML document in which the cards can be searched and filtered. `notes` appear under its
// title.
std::string card_browser(const std::vector<FoundCard>& cards, const std::vector<std::string>& notes);

}  // namespace steward::views
