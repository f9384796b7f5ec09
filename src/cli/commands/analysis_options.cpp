#include "cli/commands/analysis_options.hpp"

#include <fmt/format.h>

#include "app/event/house_rules.hpp"
#include "app/revival/deck_files.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "cli/commands/rules.hpp"

namespace steward::cli {

namespace {

HouseRules rules_beside(const app::RulesInForce& event, Call& call) {
  call.catalogs().judge_on(call.has(as_of) ? call.get(as_of) : event.date);
  return event.rules.with(call.rules());
}

}  // namespace

HouseRules rules_for_analysis(Call& call) {
  return rules_beside(event_in_force(call, events::EventGame::revival), call);
}

HouseRules rules_and_catalog_for_analysis(Call& call) {
  const app::RulesInForce event = event_in_force(call, events::EventGame::revival);
  if (call.catalogs().paths().empty() && call.catalogs().use_those_of_event(event.catalogs)) {
    Diagnostics notes;
    notes.note("event-catalog", {},
               fmt::format("the catalog of {} applies: {}", *event.event, and_list(event.catalogs)));
    call.workspace().remark(notes);
  }
  return rules_beside(event, call);
}

app::Analysis analysis_of(Call& call, std::string doing) {
  const HouseRules rules = rules_and_catalog_for_analysis(call);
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
  if (!call.has(collection)) return std::nullopt;
  app::OwnedCards owned;
  for (const std::string& path : call.get(collection)) {
    if (const auto counted = call.catalogs().owned().find(path); counted != call.catalogs().owned().end()) {
      owned.add(counted->second, catalog);
    } else {
      owned.add(formats::read_table_file(call.table_path(path), limits::catalog_bytes), catalog);
    }
  }
  return owned;
}

std::optional<app::OwnedCards> cards_to_choose_from(Call& call, const revival::Catalog& catalog) {
  std::optional<app::OwnedCards> owned = owned_cards_of(call, catalog);
  if (!owned) call.catalogs().require_clear_box(call.consent());
  if (!owned && !call.catalogs().owned().empty()) {
    owned.emplace();
    for (const auto& [path, cards] : call.catalogs().owned()) owned->add(cards, catalog);
  }
  app::require_no_slips(catalog, owned, call.consent());
  return owned;
}

}  // namespace steward::cli
