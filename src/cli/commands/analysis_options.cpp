#include "cli/commands/analysis_options.hpp"

#include "app/event/house_rules.hpp"
#include "base/lists.hpp"

namespace steward::cli {

HouseRules enter_event(Call& call) {
  call.catalogs().judge_on(call.get(as_of));
  if (!call.has(global::event)) return call.rules();
  const app::RulesInForce event = app::event_and_rules(call.workspace(), call.rules());
  if (!call.has(as_of)) call.catalogs().judge_on(event.date);
  return event.rules;
}

app::Analysis analysis_of(Call& call, std::string doing, app::CardOrder order) {
  const HouseRules rules = enter_event(call);
  return {call.catalogs().required_cards(Game::revival), order, call.get(deck_format), rules,
          workers_of(call, std::move(doing))};
}

app::Simulation simulation_of(const Call& call) {
  constexpr int usual_matches = 10'000;
  return {static_cast<std::size_t>(call.get(matches).value_or(usual_matches)), call.seed()};
}

std::vector<formats::TablePath> collection_paths(Call& call) {
  return mapped(call.get(collection), [&](const std::string& path) { return call.table_path(path); });
}

}  // namespace steward::cli
