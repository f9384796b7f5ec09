#include "app/catalog/tools.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "formats/catalog/table.hpp"
#include "formats/catalog/yaml.hpp"
#include "formats/tables/csv.hpp"
#include "rules/core/card_check.hpp"
#include "rules/games.hpp"

namespace steward::app {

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
                  "mend it and import it again; --partial allows names of cards that it does not list",
                  found.summed_up());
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
