// The catalog commands: checking and comparing catalogs, looking cards up, importing and exporting.
#pragma once

#include "app/catalogs.hpp"
#include "app/revival/deck_files.hpp"
#include "formats/tables/table_file.hpp"
#include "views/cards/card_lookup.hpp"
#include "views/cards/catalog_diff.hpp"
#include "views/cards/check_reports.hpp"
#include "views/made_file.hpp"

namespace steward::app {

// Returns the cards that differ between two catalogs, and the decks whose verdict changes. A faulty catalog
// throws an Error of kind bad_input, because a refusal would be mistaken for an illegal deck.
views::CatalogDiff compare_catalogs(Catalogs& before, Catalogs& after, const DeckPaths& decks,
                                    const HouseRules& rules);

// Runs every check that loading a catalog makes, and also each game's own review of its cards.
views::CatalogReport check_catalogs(Catalogs& catalogs);

// Converts a spreadsheet of cards to a YAML catalog. `wanted` gives the game, and may give the catalog's name
// and `partial`. If any cards are faulty, one Error lists them all.
views::MadeFile import_catalog(const formats::TablePath& source, CardSet wanted, Catalogs& catalogs);

// Returns one game's cards as a spreadsheet. Without `game`, it takes the first game that has cards.
views::MadeFile export_catalog(Catalogs& catalogs, std::optional<Game> game);

// Returns a catalog of the cards that are already known, plus every other card that the deck lists name.
views::MadeFile learn_catalog(const std::vector<std::string>& decks,
                              const std::optional<std::string>& worksheet, Catalogs& catalogs,
                              const std::optional<std::string>& name);

struct CardQuery {
  std::vector<std::string> names;  // a name that matches no card exactly is tried as part of a name
  std::optional<Game> game;
  std::optional<std::string> type;
};

// Returns the cards that match the query. Throws an Error for a name that matches no card.
views::CardLookup look_up_cards(Catalogs& catalogs, const CardQuery& query);

}  // namespace steward::app
