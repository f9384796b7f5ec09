#include "app/catalog/tools.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/catalog/table.hpp"
#include "formats/catalog/yaml.hpp"
#include "formats/tables/csv.hpp"
#include "rules/core/card_check.hpp"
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

views::CatalogReport check_catalogs(Catalogs& catalogs) {
  CatalogFiles read = catalogs.read();
  views::CatalogReport report{read.files, 0, std::move(read.diagnostics), std::move(read.unreadable)};
  for (const CardSet& set : read.sets) {
    report.cards += static_cast<int>(set.cards.size());
    catalogs.note_use_of(set);
    const GameSchema::Check review = schema_of(set.game).review;
    if (review != nullptr && !set.cards.empty()) review(set, report.faults);
  }
  report.faults.sort();
  return report;
}

views::MadeFile import_catalog(const formats::TablePath& source, CardSet wanted, Catalogs& catalogs) {
  Diagnostics found;
  CardSet set = formats::read_catalog_table(formats::read_table_file(source, limits::catalog_bytes),
                                            std::move(wanted), found);
  found.add(check_cards(set, schema_of(set.game)));
  found.sort();
  if (found.has_errors()) {
    throw refused("faulty-catalog", "the spreadsheet has " + counted(found.count(Severity::error), "error"),
                  "correct it and import it again; --partial allows names of cards that it does not list",
                  found.merged_by_cause());
  }
  catalogs.note_use_of(set);
  return {formats::write_catalog_yaml(set), counted(std::ssize(set.cards), "card"), std::move(found)};
}

views::MadeFile export_catalog(Catalogs& catalogs, std::optional<Game> game) {
  const std::vector<CardSet> sets = catalogs.entries(game);
  const CardSet& set = sets.front();
  views::MadeFile file{.what = counted(std::ssize(set.cards), "card"), .table = formats::catalog_table(set)};
  file.content = formats::write_csv(*file.table);
  if (sets.size() > 1) {
    file.diagnostics.note("one-game", {},
                          fmt::format("only the cards of {} were written", title_of(set.game)),
                          "choose another game with --game");
  }
  return file;
}

}  // namespace steward::app
