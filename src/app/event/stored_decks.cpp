#include "app/event/stored_decks.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/revival/deck_files.hpp"
#include "app/revival/decks.hpp"
#include "formats/catalog/yaml.hpp"
#include "rules/core/card_check.hpp"
#include "rules/revival/card_schema.hpp"
#include "tournament/event/wording.hpp"

namespace steward::app {

namespace {

CardSet cards_stored_with(const tournament::RegisteredDeck& deck) {
  Diagnostics found;
  if (deck.cards.empty()) return {.partial = true};
  CardSet cards = formats::read_catalog_yaml({deck.source, deck.cards}, found);
  return check_cards(cards, revival::card_schema()).has_errors() ? CardSet{.partial = true} : cards;
}

revival::Catalog catalog_of(const CardSet& cards) {
  return cards.cards.empty() ? revival::Catalog() : revival::Catalog(cards);
}

revival::DeckVerdict verdict_on(const tournament::RegisteredDeck& deck, revival::Format format,
                                const HouseRules& rules) {
  using enum revival::DeckVerdict;
  const revival::Catalog catalog = catalog_of(cards_stored_with(deck));
  const revival::DeckVerdict verdict = check_deck({deck.source, deck.list}, catalog, format, rules).verdict;
  // An illegal deck stays illegal if the new verdict is only `unchecked`: the stored cards are an excerpt of
  // the catalog, so they cannot prove again that a name was missing from it.
  return verdict == unchecked && deck.verdict == illegal && !deck.cards.empty() ? illegal : verdict;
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
    const CardSet cards = uses_stored_cards ? cards_stored_with(deck) : CardSet();
    catalogs.note_use_of(cards);
    const revival::Catalog stored = catalog_of(cards);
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

tournament::Notices check_decks_again(Session& session) {
  const tournament::Event& before = session.saved();
  const tournament::Event& event = session.event();
  const bool has_new_rules = revival::DeckRules(event.rules) != revival::DeckRules(before.rules);
  const auto format_of = [](const tournament::Event& in, tournament::PlayerId id) {
    return in[in[id].division].plan.format;
  };
  std::vector<tournament::PlayerId> now_illegal;
  for (const tournament::Player& player : before.players) {
    const revival::Format format = format_of(event, player.id);
    auto deck =
        has_new_rules || format != format_of(before, player.id) ? session.deck_of(player.id) : std::nullopt;
    if (!deck) continue;
    const revival::DeckVerdict verdict = verdict_on(*deck, format, event.rules);
    if (std::exchange(deck->verdict, verdict) == verdict) continue;
    deck->waiver.clear();
    if (verdict == revival::DeckVerdict::illegal) now_illegal.push_back(player.id);
    session.attachments().decks[player.id] = std::move(*deck);
  }
  if (now_illegal.empty()) return {};
  return {fmt::format("No longer legal: the {} of {}. ", now_illegal.size() == 1 ? "deck" : "decks",
                      names_line(event, now_illegal)) +
          suggest("deck check").with("stored") + " says why, and " +
          suggest("player deck", {blank("PLAYER"), blank("FILE")}) + " takes a new one."};
}

}  // namespace steward::app
