#include "app/saints/referee.hpp"

#include "formats/saints/log.hpp"
#include "rules/saints/setup.hpp"

namespace steward::app {
namespace {

history::Catalog catalog_of(Catalogs& catalogs) {
  const auto set = catalogs.cards(Game::church_history);
  return set ? history::Catalog(*set) : history::Catalog();
}

saints::Game start_of(formats::SaintsLog& log, const history::Catalog& catalog, const HouseRules& rules) {
  if (log.deck) return {log.start.players, *log.deck, rules};
  if (!log.start.seed || catalog.cards().empty()) {
    throw bad_input("missing-field", "the log lists no hands, so it needs a seed and a catalog to deal them",
                    log.start.seed ? "add --catalog" : "add `seed:`, or each player's `cards`");
  }
  saints::Table table{.number = log.start.table, .players = log.start.players};
  saints::deal(table, catalog, *log.start.seed);
  return {table.players, {table.deck.begin(), table.deck.end()}, rules};
}

}  // namespace

views::SaintsScores score_saints(const std::string& path, Catalogs& catalogs) {
  const formats::Yaml root = formats::parse_yaml(formats::read_text(path));
  formats::SaintsSheet sheet = formats::read_saints_sheet(root, catalog_of(catalogs));
  return {std::move(sheet.players), std::move(sheet.notes)};
}

views::SaintsReplay replay_saints(const std::string& path, Catalogs& catalogs, const HouseRules& rules,
                                  std::optional<Seed> seed) {
  const formats::Yaml root = formats::parse_yaml(formats::read_text(path));
  const history::Catalog catalog = catalog_of(catalogs);
  formats::SaintsLog log = formats::read_saints_log(root, catalog);
  if (seed) log.start.seed = seed;
  saints::Game game = formats::blaming(root.required("players"),
                                       [&] { return start_of(log, catalog, log.rules.with(rules)); });
  auto turns = saints::replay(game, log.turns);
  return {std::move(game), std::move(turns), std::move(log.start.notes)};
}

}  // namespace steward::app
