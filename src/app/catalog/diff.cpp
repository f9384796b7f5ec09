#include "app/catalog/diff.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "rules/games.hpp"

namespace steward::app {

namespace {

std::vector<CardSet> entries_of(Catalogs& catalogs) {
  try {
    return catalogs.entries(std::nullopt);
  } catch (const Error& error) {
    throw Error(Error::Kind::bad_input, error.cause(), error.details()).or_at({catalogs.paths().front()});
  }
}

CardSet set_for(Game game, const std::vector<CardSet>& sets) {
  const auto found = std::ranges::find(sets, game, &CardSet::game);
  return found == sets.end() ? CardSet{.game = game, .partial = true} : *found;
}

}  // namespace

views::CatalogDiff compare_catalogs(Catalogs& before, Catalogs& after, const DeckPaths& decks,
                                    const HouseRules& rules) {
  const std::vector<CardSet> old_sets = entries_of(before);
  const std::vector<CardSet> new_sets = entries_of(after);
  views::CatalogDiff diff;
  for (const Game game : games.values()) {
    const CardChanges changes =
        changes_between(set_for(game, old_sets), set_for(game, new_sets), schema_of(game));
    append(diff.cards.added, changes.added);
    append(diff.cards.removed, changes.removed);
    append(diff.cards.changed, changes.changed);
  }

  const revival::Catalog old_cards(before.in_play(set_for(Game::revival, old_sets)));
  const revival::Catalog new_cards(after.in_play(set_for(Game::revival, new_sets)));
  const views::DeckReport was = check_deck_files(decks, {old_cards, std::nullopt, rules});
  const views::DeckReport is = check_deck_files(decks, {new_cards, std::nullopt, rules});
  diff.remarks = is.passed_over;
  for (const Diagnostic& cause : is.unreadable())
    diff.remarks.warning(cause.code, cause.place, cause.message + ", so it was not checked", cause.fix);
  for (std::size_t i = 0; i < std::min(was.results.size(), is.results.size()); ++i) {
    ++diff.decks_checked;
    if (was.results[i].verdict != is.results[i].verdict)
      diff.decks.push_back({was.results[i].verdict, is.results[i]});
  }
  return diff;
}

}  // namespace steward::app
