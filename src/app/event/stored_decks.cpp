#include "app/event/stored_decks.hpp"

#include "app/revival/deck_files.hpp"
#include "formats/catalog_yaml.hpp"
#include "rules/core/card_check.hpp"
#include "rules/revival/card_schema.hpp"

namespace steward::app {

namespace {

revival::Catalog cards_stored_with(const tournament::RegisteredDeck& deck, Catalogs& catalogs) {
  if (deck.cards.empty()) return {};
  Diagnostics found;
  CardSet cards = formats::read_catalog_yaml({deck.source, deck.cards}, found);
  catalogs.note_use_of(cards);
  return check_cards(cards, revival::card_schema()).has_errors() ? revival::Catalog()
                                                                 : revival::Catalog(cards);
}

}  // namespace

views::DeckReport check_stored_decks(const Scope& scope, Catalogs& catalogs, std::optional<Date> day) {
  Session session = Session::to_read(scope.workspace);
  const tournament::Event event = read_event(session, scope);
  catalogs.judge_on(day.value_or(event.date));
  const revival::Catalog given = catalogs.revival();
  const bool uses_stored_cards = catalogs.is_none_for(Game::revival);
  views::DeckReport report;
  for (const auto& [player, label] : store::load_deck_labels(session.database(), session.id())) {
    const tournament::RegisteredDeck deck = session.deck_of(player).value();
    const revival::Catalog stored =
        uses_stored_cards ? cards_stored_with(deck, catalogs) : revival::Catalog();
    views::DeckResult& result = report.results.emplace_back(result_of(
        {deck.source, deck.list},
        {uses_stored_cards ? stored : given, event[event[player].division].plan.format, event.rules}));
    result.player = event[player].name;
    if (!deck.waiver.empty())
      result.diagnostics.note("waived", {deck.source}, "it was let in with a waiver: " + deck.waiver);
  }
  if (!report.results.empty()) return report;
  throw bad_input("no-deck", event.name + " has no decks on file",
                  "hand one in with " + suggest("player deck", {blank("PLAYER"), blank("FILE")}));
}

}  // namespace steward::app
