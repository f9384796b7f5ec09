// How many deals of the sample deck the solver decides, and how fast, under each easier rule.
#include <benchmark/benchmark.h>

#include "analysis/timeline/odds.hpp"
#include "app/timeline/deals.hpp"
#include "support/church_history.hpp"

namespace steward {
namespace {

void deals(benchmark::State& state, const char* rules) {
  app::Catalogs catalogs({app::sample_catalog});
  const views::TimelineDeck deck = app::timeline_deck(std::nullopt, catalogs, testing::house_rules_of(rules));
  analysis::TimelineOdds odds;
  while (state.KeepRunning())
    odds = analysis::timeline_odds(deck.variant, Seed{1}, state.range(0), analysis::survey_budget, {});
  state.counters["solved%"] = 100 * odds.share(odds.solved);
  state.counters["decided%"] = 100 * odds.share(odds.solved + odds.unsolvable);
  state.counters["low%"] = 100 * odds.winnable().low;
  state.counters["high%"] = 100 * odds.winnable().high;
}

void once(benchmark::internal::Benchmark* run) {
  run->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(deals, standard, "")->Arg(10'000)->Apply(once);
BENCHMARK_CAPTURE(deals, one_set, "sets=Spring")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, two_sets, "sets=Spring,Summer")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, five_columns, "columns=5")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, two_waste_piles, "waste-piles=2")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, three_waste_piles, "waste-piles=3")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, four_waste_piles, "waste-piles=4")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, five_waste_piles, "waste-piles=5")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, same_letter, "same-letter=true")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, any_later, "build=any-later")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, one_redeal, "redeals=1")->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(deals, any_time, "draw=any-time")->Arg(1000)->Apply(once);

}  // namespace
}  // namespace steward

BENCHMARK_MAIN();
