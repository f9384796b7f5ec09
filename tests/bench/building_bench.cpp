// How long `deck build` searches, and how good its decks are. No seed here was used for tuning.
#include <chrono>

#include <benchmark/benchmark.h>

#include "analysis/revival/building.hpp"
#include "support/random_revival.hpp"

namespace steward::analysis {
namespace {

using namespace revival;
using testing::RandomRevival;

constexpr std::uint64_t first_seed = 5000;
constexpr std::uint64_t catalogs = 20;

// Keeps the longest time that `work` has taken.
template <class Work>
auto timed(benchmark::State& state, const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  auto result = work();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  state.counters["slowest_s"] = std::max(state.counters["slowest_s"].value, taken.count());
  return result;
}

// Two searches each: for the catalog's best deck, and for the collection's.
void basic(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    for (std::uint64_t seed = first_seed; seed < first_seed + catalogs; ++seed) {
      const RandomRevival cards(Seed{seed}, RandomRevival::large);
      const Terms terms(cards.catalog(), Format::basic, {});
      const std::vector<CardId> locations = cards.catalog().of_type(CardType::location);
      state.counters["proved_of_20"] += timed(state, [&] {
        const UsualOpposition usual = usual_opposition(terms, {}, locations, {}, {});
        return build_for_locations({terms, {}, std::nullopt}, {}, locations, usual.opposition).proved &&
                       usual.proved
                   ? 1
                   : 0;
      });
    }
  }
}
BENCHMARK(basic)->Iterations(1)->Unit(benchmark::kSecond);

// The opponents come from the tests' own generator, which the search never sees.
void competitive(benchmark::State& state) {
  const auto share = [](const Outcomes& outcomes) {
    return 100.0 * static_cast<double>(outcomes.wins) / static_cast<double>(outcomes.wins + outcomes.losses);
  };
  Outcomes all;
  double worst = 100;
  for ([[maybe_unused]] const auto round : state) {
    for (std::uint64_t seed = first_seed; seed < first_seed + catalogs; ++seed) {
      RandomRevival cards(Seed{seed});
      const Terms terms(cards.catalog(), Format::competitive, {});
      const Deck built = timed(state, [&] {
        const auto usual =
            usual_opposition(terms, {}, cards.catalog().of_type(CardType::location), {}, Seed{seed});
        return build_against({terms, {}, std::nullopt}, {Format::competitive}, usual.opposition, Seed{seed})
            .deck;
      });
      std::vector<Deck> rivals(50);
      for (Deck& rival : rivals) rival = cards.deck(Format::competitive);
      const Outcomes outcomes = Opposition(terms, rivals).outcomes(built, {500, Seed{seed}}, {});
      all.add(outcomes);
      worst = std::min(worst, share(outcomes));
    }
  }
  state.counters["won%"] = share(all);
  state.counters["worst_catalog%"] = worst;
}
BENCHMARK(competitive)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace steward::analysis

BENCHMARK_MAIN();
