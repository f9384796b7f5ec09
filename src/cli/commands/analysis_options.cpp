#include "cli/commands/analysis_options.hpp"

#include "app/event/house_rules.hpp"
#include "app/revival/deck_files.hpp"
#include "base/lists.hpp"
#include "cli/commands/rules.hpp"

namespace steward::cli {

namespace {

std::optional<app::OwnedCards> owned_cards_in(const std::vector<formats::TablePath>& sources,
                                              const app::Catalogs& catalogs,
                                              const revival::Catalog& catalog) {
  if (sources.empty()) return std::nullopt;
  app::OwnedCards owned;
  for (const formats::TablePath& source : sources) {
    const bool is_catalog = std::ranges::count(catalogs.paths(), source.path) > 0;
    owned.add(formats::read_table_file(source, limits::catalog_bytes),
              is_catalog ? app::OwnedCards::Source::catalog : app::OwnedCards::Source::list, catalog);
  }
  return owned;
}

}  // namespace

HouseRules rules_for_analysis(Call& call) {
  const auto day = call.get(as_of);
  const app::RulesInForce event = event_in_force(call, events::EventGame::revival);
  call.catalogs().judge_on(day ? day : event.date);
  return event.rules.with(call.rules());
}

app::Analysis analysis_of(Call& call, std::string doing) {
  const HouseRules rules = rules_for_analysis(call);
  return {call.catalogs().required_cards(Game::revival), call.get(deck_format), rules,
          workers_of(call, std::move(doing))};
}

app::Simulation simulation_of(const Call& call) {
  constexpr int usual_matches = 10'000;
  return {static_cast<std::size_t>(call.get(matches).value_or(usual_matches)), call.seed()};
}

app::Question question_of(Call& call, const std::vector<Path>& decks) {
  return {
      mapped(decks, [&](const Path& deck) { return app::read_deck_file(call.table_path(*call.get(deck))); }),
      app::read_deck_files({call.get(against), call.worksheet_for(call.get(against))}), call.get(location)};
}

std::optional<app::OwnedCards> owned_cards_of(Call& call, const revival::Catalog& catalog) {
  return owned_cards_in(
      mapped(call.get(collection), [&](const std::string& path) { return call.table_path(path); }),
      call.catalogs(), catalog);
}

std::optional<app::OwnedCards> cards_to_choose_from(Call& call, const revival::Catalog& catalog) {
  return call.has(collection) ? owned_cards_of(call, catalog)
                              : owned_cards_in(call.catalogs().with_counts(), call.catalogs(), catalog);
}

}  // namespace steward::cli
