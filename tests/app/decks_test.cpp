#include "app/revival/decks.hpp"

#include "app/revival/collection.hpp"
#include "formats/catalog/yaml.hpp"
#include "rules/core/card_check.hpp"
#include "rules/revival/card_schema.hpp"
#include "support/deck_lists.hpp"

namespace steward::app {
namespace {

using namespace steward::testing;
using revival::DeckVerdict;
using revival::Format;

TEST(RegisterDeck, KeepsEnoughCardsToCheckAndPlayTheDeckAgain) {
  CardSet cards = case_cards();
  cards.invented = true;
  const formats::TextFile file{"deck.txt", case_list("competitive")};
  const tournament::RegisteredDeck deck = register_deck(file, cards, Format::competitive, {}).deck;
  EXPECT_EQ(deck.verdict, DeckVerdict::legal);
  EXPECT_EQ(deck.list, file.text);

  Diagnostics found;
  CardSet kept = formats::read_catalog_yaml({"kept", deck.cards}, found);
  found.add(check_cards(kept, revival::card_schema()));
  EXPECT_TRUE(found.empty()) << words_of(found);
  EXPECT_TRUE(kept.partial && kept.invented);
  const revival::Catalog catalog(kept);
  EXPECT_TRUE(catalog.has_entry(catalog.find("Riverboat").value()));  // only a Location names it
  EXPECT_FALSE(catalog.find("Baker"));
  EXPECT_EQ(check_deck(file, catalog, Format::competitive, {}).verdict, DeckVerdict::legal);
}

TEST(RegisterDeck, WithoutACatalogKeepsTheListAlone) {
  const auto deck = register_deck({"deck.txt", case_list("basic")}, std::nullopt, Format::basic, {}).deck;
  EXPECT_EQ(deck.verdict, DeckVerdict::unchecked);
  EXPECT_EQ(deck.cards, "");
}

TEST(OwnedCards, KnowsNoDeckRules) {
  OwnedCards shoebox;
  shoebox.add(formats::TableFile{"mine.txt", "5 River Delta\nBicycel\n2 Quiet Day"}, case_catalog());
  Diagnostics remarks;
  const analysis::Collection owned = shoebox.known_cards(case_catalog(), remarks);
  EXPECT_EQ(owned.size(), 2U);
  EXPECT_EQ(owned.at(case_catalog().find("River Delta").value()), 5);
  EXPECT_EQ(codes(remarks, Severity::warning), "unknown-card");
}

}  // namespace
}  // namespace steward::app
