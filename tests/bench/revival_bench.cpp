// How fast the automatic players are on one core, and how the strong one fares with mirrored decks.
#include <benchmark/benchmark.h>

#include "analysis/revival/odds.hpp"
#include "app/revival/table_play.hpp"
#include "support/random_revival.hpp"
#include "support/revival_tables.hpp"

namespace steward::analysis {
namespace {

using revival::Format;

constexpr std::size_t matches_each = 2000;

void speed(benchmark::State& state, Player player) {
  const auto decks = testing::sample_decks(Format::competitive);
  std::uint64_t played = 0;
  for ([[maybe_unused]] const auto round : state) {
    for (const revival::Deck& first : decks) {
      for (const revival::Deck& second : decks) {
        const revival::Match match = testing::match_of(testing::sample_cards(), first, second);
        played += simulate(match, {player, player}, 100, Seed{played}, {.threads = 1}).matches();
      }
    }
  }
  state.counters["matches"] = {static_cast<double>(played), benchmark::Counter::kIsRate};
}
BENCHMARK_CAPTURE(speed, greedy, greedy_player)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(speed, strong, strong_player)->Unit(benchmark::kMillisecond);

// The strong player's share of decided matches: over all decks, and with the deck that suits it least.
void report_shares(benchmark::State& state, const std::vector<Outcomes>& by_deck) {
  const auto share = [](std::size_t wins, std::size_t losses) {
    return 100.0 * static_cast<double>(wins) / static_cast<double>(wins + losses);
  };
  Outcomes all;
  double worst = 100;
  for (const Outcomes& outcomes : by_deck) {
    all.wins += outcomes.wins;
    all.losses += outcomes.losses;
    worst = std::min(worst, share(outcomes.wins, outcomes.losses));
  }
  state.counters["won%"] = share(all.wins, all.losses);
  state.counters["worst_deck%"] = worst;
}

void sample_decks(benchmark::State& state, Player opponent) {
  std::vector<Outcomes> by_deck;
  for ([[maybe_unused]] const auto round : state) {
    for (const revival::Deck& deck : testing::sample_decks(Format::competitive)) {
      const revival::Match match = testing::match_of(testing::sample_cards(), deck, deck);
      by_deck.push_back(simulate(match, {strong_player, opponent}, matches_each, Seed{1}));
    }
  }
  report_shares(state, by_deck);
}
BENCHMARK_CAPTURE(sample_decks, against_random, random_player)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(sample_decks, against_greedy, greedy_player)->Iterations(1)->Unit(benchmark::kSecond);

void random_catalogs(benchmark::State& state, Player opponent) {
  std::vector<Outcomes> by_deck;
  for ([[maybe_unused]] const auto round : state) {
    for (std::uint64_t seed = 1000; seed < 1100; ++seed) {
      testing::RandomRevival cards(Seed{seed});
      const revival::Deck deck = cards.deck(Format::competitive);
      const revival::Match match = testing::match_of(cards.catalog(), deck, deck);
      by_deck.push_back(simulate(match, {strong_player, opponent}, matches_each / 2, Seed{seed}));
    }
  }
  report_shares(state, by_deck);
}
BENCHMARK_CAPTURE(random_catalogs, against_random, random_player)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(random_catalogs, against_greedy, greedy_player)->Iterations(1)->Unit(benchmark::kSecond);

// `report --auto`, which also reads both stored decks.
void stored_decks(benchmark::State& state) {
  const auto cards = app::Catalogs({app::sample_catalog}).cards(Game::revival);
  const auto lists = host::embedded_under("decks/competitive");
  app::TableSetting table{.format = Format::competitive};
  for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
    const formats::TextFile list{std::string(lists[seat].path), std::string(lists[seat].content)};
    table.seats[seat] = {list.name, app::register_deck(list, cards, table.format, {}).deck};
  }
  std::uint64_t played = 0;
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(simulate_table(table, Seed{played++}));
  state.counters["tables"] = {static_cast<double>(played), benchmark::Counter::kIsRate};
}
BENCHMARK(stored_decks)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace steward::analysis

BENCHMARK_MAIN();
