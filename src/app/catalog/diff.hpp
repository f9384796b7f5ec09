#pragma once

#include "app/catalogs.hpp"
#include "app/revival/deck_files.hpp"
#include "views/cards/catalog_diff.hpp"

namespace steward::app {

// Throws an Error for a faulty catalog. That is bad input, as a refusal would read as a broken deck.
views::CatalogDiff compare_catalogs(Catalogs& before, Catalogs& after, const DeckPaths& decks,
                                    const HouseRules& rules);

}  // namespace steward::app
