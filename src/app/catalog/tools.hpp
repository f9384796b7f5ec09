// Checking catalogs, looking cards up, and getting real cards in and out.
#pragma once

#include "app/catalogs.hpp"
#include "app/revival/deck_files.hpp"
#include "formats/tables/table_file.hpp"
#include "views/cards/card_lookup.hpp"
#include "views/cards/catalog_diff.hpp"
#include "views/cards/check_reports.hpp"
#include "views/made_file.hpp"

namespace steward::app {

// Throws an Error for a faulty catalog. That is bad input, as a refusal would read as a broken deck.
views::CatalogDiff compare_catalogs(Catalogs& before, Catalogs& after, const DeckPaths& decks,
                                    const HouseRules& rules);

// Every check that loading makes, and each game's review.
views::CatalogReport check_catalogs(Catalogs& catalogs);

// `wanted` gives the game, and may give the name and `partial`. Faulty cards are refused, all at once.
views::MadeFile import_catalog(const formats::TablePath& source, CardSet wanted, Catalogs& catalogs);

// Without `game`, the first game that has cards.
views::MadeFile export_catalog(Catalogs& catalogs, std::optional<Game> game);

// The cards that are known already, and every other card that the lists name.
views::MadeFile learn_catalog(const std::vector<std::string>& decks,
                              const std::optional<std::string>& worksheet, Catalogs& catalogs,
                              const std::optional<std::string>& name);

struct CardQuery {
  std::vector<std::string> names;  // whole, or else parts of names
  std::optional<Game> game;
  std::optional<std::string> type;
};

// Throws an Error for a name that finds nothing.
views::CardLookup look_up_cards(Catalogs& catalogs, const CardQuery& query);

}  // namespace steward::app
