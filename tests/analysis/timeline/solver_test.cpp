#include "analysis/timeline/solver.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "analysis/timeline/odds.hpp"
#include "support/church_history.hpp"

namespace steward::analysis {
namespace {

using testing::variant_of;
using timeline::Game;
using timeline::Move;

constexpr const char* large_deck = "A4 B3 C2 D3 E5 F3 G4 H2 I3 J4 K3 L4 M3 N2 O4 P3 Q4 R5";

// Tries every move that the rules allow, with no symmetry and no shortcut.
class PlainSearch {
 public:
  bool wins(const Game& game) {
    if (game.is_won()) return true;
    if (gave_up() || !tried_.insert(key_of(game)).second) return false;
    for (const Move& move : game.legal_moves()) {
      Game next = game;
      next.apply(move);
      if (wins(next)) return true;
    }
    return false;
  }

  // Positions multiply fast where many cards can shuttle.
  bool gave_up() const { return tried_.size() > 2000; }

 private:
  static std::string key_of(const Game& game) {
    const timeline::Layout& layout = game.layout();
    std::string key = std::to_string(layout.redeals_left);
    for (std::size_t column = 0; column < layout.tableau.size(); ++column)
      key += std::to_string(game.face_down(column));
    for (const timeline::Spot spot : layout.sources()) {
      for (const auto& card : *layout.pile(spot))
        key += {static_cast<char>(card.stack), static_cast<char>(card.position)};
      key += '|';
    }
    return key;
  }

  std::unordered_set<std::string> tried_;
};

bool replays_to_a_win(Game game, const std::vector<Move>& moves) {
  for (const Move& move : moves) game.apply(move);
  return game.is_won();
}

std::vector<std::string> every_mix_of_rules() {
  std::vector<std::string> mixes{"open-tableau=true", "waste-piles=3", "waste-piles=4", "waste-piles=5",
                                 "redeals=2"};
  const std::array switches{"same-letter=true", "build=any-later", "draw=any-time", "waste-piles=2",
                            "redeals=1"};
  for (unsigned chosen = 0; chosen < 1U << switches.size(); ++chosen) {
    mixes.emplace_back();
    for (std::size_t i = 0; i < switches.size(); ++i)
      mixes.back() += (chosen >> i & 1U) != 0 ? std::string(switches[i]) + ' ' : "";
  }
  return mixes;
}

// Every other game starts after a few careless moves, as it does for a hint.
Game game_of(const timeline::Variant& variant, Seed seed) {
  Game game(variant, seed);
  Random random(seed);
  for (auto left = 4 * random.below(2); left > 0 && !game.legal_moves().empty(); --left)
    game.apply(random.pick(game.legal_moves()));
  return game;
}

TEST(TimelineSolver, AgreesWithAPlainSearchUnderEveryOption) {
  constexpr std::uint64_t deals = 30;
  const std::array<std::pair<const char*, int>, 4> decks{
      {{"A3 B3 C2", 2}, {"A4 C3", 3}, {"A2 B2 D2 E3", 3}, {"A3 B3", 1}}};
  for (const std::string& rules : every_mix_of_rules()) {
    std::set<Solvability> verdicts;
    std::size_t compared = 0;
    for (const auto& [stacks, columns] : decks) {
      const timeline::Variant variant = variant_of(stacks, fmt::format("{} columns={}", rules, columns));
      for (std::uint64_t seed = 0; seed < deals; ++seed) {
        const Game game = game_of(variant, derive(Seed{seed}, rules));
        const TimelineSolution solution = solve(game);
        PlainSearch plain;
        const bool wins = plain.wins(game);
        if (plain.gave_up()) continue;
        ++compared;
        ASSERT_EQ(solution.verdict, wins ? Solvability::solved : Solvability::unsolvable)
            << stacks << ' ' << rules << seed;
        ASSERT_EQ(replays_to_a_win(game, solution.moves), wins);
        verdicts.insert(solution.verdict);
      }
    }
    EXPECT_GT(compared, decks.size() * deals / 2) << rules;
    EXPECT_EQ(verdicts.size(), 2) << "the deals should hold wins and losses under " << rules;
  }
}

TEST(TimelineSolver, KeepsAPlayableCardThatAnotherNeeds) {
  // Playing A 1/1 at once would leave B 2/3 on top of B 1/3 for ever.
  const timeline::Layout layout{
      .tableau = {history::parse_labels("A1/1"), history::parse_labels("B3/3 B1/3 B2/3")}, .wastes = {{}}};
  EXPECT_EQ(solve(Game(variant_of("A1 B3"), layout)).verdict, Solvability::solved);
}

TEST(TimelineSolver, SaysUnknownWhenItsBudgetRunsOut) {
  const Game game(variant_of(large_deck), Seed{7});
  ASSERT_EQ(solve(game).verdict, Solvability::solved);
  const TimelineSolution short_of_nodes = solve(game, {.nodes = 20});
  EXPECT_EQ(short_of_nodes.verdict, Solvability::unknown);
  EXPECT_EQ(short_of_nodes.nodes, 20);
  EXPECT_EQ(solve(game, {.nodes = 1000, .mebibytes = 0}).verdict, Solvability::unknown);
}

TEST(TimelineOdds, AreTheSameOnAnyNumberOfThreads) {
  const auto counts = [](int threads) {
    const TimelineOdds odds = timeline_odds(variant_of(large_deck), Seed{1}, 40, {.nodes = 2000}, {threads});
    return std::array{odds.solved, odds.unsolvable, odds.unknown};
  };
  EXPECT_EQ(counts(1), counts(3));
}

TEST(TimelineOdds, CountUnknownDealsAgainstEachBound) {
  const Interval winnable = TimelineOdds{.solved = 50, .unsolvable = 40, .unknown = 10}.winnable();
  EXPECT_NEAR(winnable.low, 0.4038, 1e-4);
  EXPECT_NEAR(winnable.high, 0.6906, 1e-4);
}

}  // namespace
}  // namespace steward::analysis
