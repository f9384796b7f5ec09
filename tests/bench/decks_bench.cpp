// The cost of checking one deck list, and how checking a catalog grows with its size.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "app/catalogs.hpp"
#include "app/revival/decks.hpp"
#include "formats/catalog/yaml.hpp"
#include "host/embedded.hpp"
#include "rules/core/card_check.hpp"
#include "rules/revival/card_schema.hpp"

namespace steward {
namespace {

void check_a_deck(benchmark::State& state, const char* path) {
  const revival::Catalog catalog = app::Catalogs({app::sample_catalog}).revival();
  const formats::TextFile list{path, std::string(host::embedded(path))};
  for ([[maybe_unused]] auto _ : state) {
    if (app::check_deck(list, catalog, std::nullopt, {}).verdict != revival::DeckVerdict::legal)
      state.SkipWithError("the deck is not legal");
  }
}
BENCHMARK_CAPTURE(check_a_deck, basic, "decks/basic/first-deck.txt");
BENCHMARK_CAPTURE(check_a_deck, competitive, "decks/competitive/heroes.txt");

// Every second card names another, which is there if `spelling` is "Helper".
void check_a_catalog(benchmark::State& state, const char* spelling) {
  formats::TextFile file{"cards.yaml", "game: revival\nname: Many\ncards:\n"};
  for (int i = 0; i < state.range() / 2; ++i) {
    file.text += fmt::format("  - {{name: Helper {}, type: power-up}}\n", i);
    file.text +=
        fmt::format("  - {{name: Deed {0}, type: action, value: 3, power_ups: [{1} {0}]}}\n", i, spelling);
  }
  for ([[maybe_unused]] auto _ : state) {
    Diagnostics found;
    CardSet set = formats::read_catalog_yaml(file, found);
    found.add(check_cards(set, revival::card_schema()));
    revival::card_schema().review(set, found);
    benchmark::DoNotOptimize(found);
  }
  state.SetComplexityN(state.range());
}
BENCHMARK_CAPTURE(check_a_catalog, sound, "Helper")
    ->RangeMultiplier(10)
    ->Range(1000, 100'000)
    ->Unit(benchmark::kMillisecond)
    ->Complexity();
BENCHMARK_CAPTURE(check_a_catalog, misspelt, "Hepler")
    ->RangeMultiplier(10)
    ->Range(1000, 100'000)
    ->Unit(benchmark::kMillisecond)
    ->Complexity();

}  // namespace
}  // namespace steward

BENCHMARK_MAIN();
