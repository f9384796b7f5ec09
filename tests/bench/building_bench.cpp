// How long `deck build` searches, and how good its decks are. No seed here was used for tuning.
#include <chrono>

#include <benchmark/benchmark.h>

#include "analysis/revival/building.hpp"
#include "analysis/revival/competitive_search.hpp"
#include "support/random_box.hpp"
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
        const Pool pool(terms, {}, std::nullopt);
        const UsualOpposition usual = usual_opposition(pool, locations, {}, {});
        return build_for_locations(pool, {}, locations, usual.opposition).proved && usual.proved ? 1 : 0;
      });
    }
  }
}
BENCHMARK(basic)->Iterations(1)->Unit(benchmark::kSecond);

// Each box's deck plays one deck made by the rulebook's list, which the search never sees. `any_locations%`
// is its chance against 20 more, which bring other Locations.
void competitive(benchmark::State& state) {
  double least = 1;
  for ([[maybe_unused]] const auto round : state) {
    for (std::uint64_t seed = first_seed; seed < first_seed + catalogs; ++seed) {
      testing::RandomBox box(Seed{seed});
      const Terms terms(box.catalog(), Format::competitive, {});
      const Contender built = timed(state, [&] {
        return build_competitive({terms, {}, box.owned()}, {Format::competitive}, {}, {}, Seed{seed});
      });
      const double chance =
          Opposition(terms, {box.by_the_book()}).outcomes(built.deck, {500, Seed{seed}}, {}).chance();
      std::vector<Deck> more(20);
      for (Deck& deck : more) deck = box.by_the_book();
      const auto add = [&](const char* counter, double share) {
        state.counters[counter] += 100 * share / catalogs;
      };
      add("mean%", chance);
      add("any_locations%", Opposition(terms, more).outcomes(built.deck, {500, Seed{seed}}, {}).chance());
      add("against_answer%", built.against_answer.chance());
      least = std::min(least, chance);
    }
  }
  state.counters["least%"] = 100 * least;
}
BENCHMARK(competitive)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace steward::analysis

BENCHMARK_MAIN();
