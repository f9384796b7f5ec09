// The pairer against two slow oracles that share none of its shortcuts.
#include <algorithm>
#include <functional>
#include <set>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "tournament/stages/swiss/costs.hpp"
#include "tournament/stages/swiss/large_field.hpp"
#include "tournament/stages/swiss/pairing.hpp"

namespace steward::tournament::swiss {
namespace {

// The aims in their order, read straight from the rulings.
using Aims = std::array<long, 6>;

Aims aims_of(const Field& field, const Pairing& pairing, bool spoils_later_rounds = false) {
  long rematches = 0, byes = 0, bye_points = 0, gaps = 0, grouped = 0;
  for (int a = 0; a < field.to_pair; ++a) {
    const Entrant& first = field.entrants[a];
    if (field.is_bye(pairing[a])) {
      byes = first.byes;
      bye_points = first.points;
    } else if (a < pairing[a]) {
      const Entrant& second = field.entrants[pairing[a]];
      const long gap = first.points - second.points;
      rematches += std::ranges::count(first.met, pairing[a]) > 0 ? 1 : 0;
      gaps += gap * gap;
      grouped += first.group != 0 && first.group == second.group ? 1 : 0;
    }
  }
  if (field.keep_apart == KeepApart::strong)
    return {rematches, byes, spoils_later_rounds ? 1 : 0, grouped, bye_points, gaps};
  return {rematches, byes, spoils_later_rounds ? 1 : 0, bye_points, gaps, grouped};
}

using Allowed = std::function<bool(int, int)>;

bool some_pairing(Pairing& pairing, const Allowed& allowed, const std::function<bool()>& accept) {
  const int a = static_cast<int>(std::ranges::find(pairing, -1) - pairing.begin());
  if (a == std::ssize(pairing)) return accept();
  for (int b = a + 1; b < std::ssize(pairing); ++b) {
    if (pairing[b] != -1 || !allowed(a, b)) continue;
    pairing[a] = b;
    pairing[b] = a;
    if (some_pairing(pairing, allowed, accept)) return true;
    pairing[a] = pairing[b] = -1;
  }
  return false;
}

Field after(Field field, const Pairing& pairing) {
  for (int a = 0; a < field.to_pair; ++a) {
    if (field.is_bye(pairing[a])) {
      ++field.entrants[a].byes;
    } else {
      field.entrants[a].met.insert(std::ranges::upper_bound(field.entrants[a].met, pairing[a]), pairing[a]);
    }
  }
  return field;
}

Allowed clean_in(const Field& field) {
  return [&field](int a, int b) {
    return field.is_bye(b) ? field.entrants[a].byes == 0 : !field.entrants[a].has_met(b);
  };
}

bool can_stay_clean(const Field& field, int rounds) {
  if (rounds == 0) return true;
  Pairing pairing(field.nodes(), -1);
  return some_pairing(pairing, clean_in(field),
                      [&] { return can_stay_clean(after(field, pairing), rounds - 1); });
}

Aims full_aims(const Field& field, const Pairing& pairing) {
  return aims_of(field, pairing, !can_stay_clean(after(field, pairing), field.later_rounds));
}

Aims brute_force(const Field& field) {
  std::optional<Aims> best;
  Pairing pairing(field.nodes(), -1);
  some_pairing(
      pairing, [](int, int) { return true; },
      [&] {
        if (!best || aims_of(field, pairing) < *best)
          best = std::min(best.value_or(Aims{99}), full_aims(field, pairing));
        return false;
      });
  return *best;
}

Pairing on_complete_graph(const Field& field) {
  const Costs costs(field);
  std::vector<Edge> edges;
  for (int a = 0; a < field.nodes(); ++a) {
    for (int b = a + 1; b < field.nodes(); ++b) edges.push_back({a, b, costs.of(a, b)});
  }
  return cheapest_matching(field.nodes(), edges).mate;
}

// Players have mostly met those near them in points, as in a real event, which is what starves a sparse
// graph.
Field random_field(Random& random, int players, int rounds) {
  Field field{.entrants = std::vector<Entrant>(players),
              .to_pair = players,
              .keep_apart = random.below(2) == 0 ? KeepApart::weak : KeepApart::strong};
  const std::size_t groups = std::array<std::size_t, 4>{1, 2, 3, 40}[random.below(4)];
  for (Entrant& entrant : field.entrants) {
    for (int round = 0; round < rounds; ++round)
      entrant.points += std::array{0, 0, 0, 1, 3, 3, 3}[random.below(7)];
    entrant.byes = rounds > 0 && random.below(3) == 0 ? 1 + static_cast<int>(random.below(5) / 4) : 0;
    entrant.group = static_cast<int>(random.below(groups + random.below(2)));
  }
  std::ranges::stable_sort(field.entrants, std::greater(), &Entrant::points);
  std::vector<std::set<int>> met(players);
  for (int i = 0; i < players * rounds / 2; ++i) {
    const int a = static_cast<int>(random.below(players));
    const int b = a + 1 + static_cast<int>(random.below(rounds));
    if (b >= players) continue;
    met[a].insert(b);
    met[b].insert(a);
  }
  for (int a = 0; a < players; ++a) field.entrants[a].met.assign(met[a].begin(), met[a].end());
  return field;
}

void expect_everyone_paired(const Field& field, const Pairing& pairing) {
  ASSERT_EQ(std::ssize(pairing), field.nodes());
  for (int a = 0; a < field.nodes(); ++a) EXPECT_TRUE(pairing[a] != a && pairing[pairing[a]] == a);
}

// Whole rounds of random clean pairings, as far as they go: the histories that end in a corner.
Field field_near_a_corner(Random& random, int players) {
  Field field = random_field(random, players, 0);
  const int planned = field.nodes() - 1 - static_cast<int>(random.below(2));
  field.later_rounds = 1 + static_cast<int>(random.below(3));
  for (int round = 1; round < planned - field.later_rounds; ++round) {
    std::vector<Pairing> clean;
    Pairing pairing(field.nodes(), -1);
    some_pairing(pairing, clean_in(field), [&] { return clean.emplace_back(pairing).empty(); });
    if (!clean.empty()) field = after(field, random.pick(clean));
  }
  for (Entrant& entrant : field.entrants) entrant.points = static_cast<int>(random.below(10));
  return field;
}

TEST(Swiss, EqualsBruteForceUpToTwelvePlayers) {
  Random random(Seed{1});
  int steered_by_look_ahead = 0;
  for (int trial = 0; trial < 440; ++trial) {
    const int players = 2 + trial % 11;
    Field field = random_field(random, players, static_cast<int>(random.below(players + 2)));
    field.later_rounds = static_cast<int>(random.below(players <= 8 ? 5 : 2));
    if (trial % 2 == 1 && players >= 5) field = field_near_a_corner(random, players);
    const Pairing pairing = best_pairing(field);
    expect_everyone_paired(field, pairing);
    ASSERT_EQ(full_aims(field, pairing), brute_force(field)) << "trial " << trial;
    steered_by_look_ahead += aims_of(field, pairing) != aims_of(field, on_complete_graph(field)) ? 1 : 0;
  }
  EXPECT_GT(steered_by_look_ahead, 5) << "the trials must reach the look-ahead";
}

TEST(Swiss, TheSparseSolverEqualsBruteForce) {
  Random random(Seed{2});
  for (int trial = 0; trial < 120; ++trial) {
    const Field field = random_field(random, 7 + trial % 6, static_cast<int>(random.below(14)));
    ASSERT_EQ(aims_of(field, pair_large_field(field)), brute_force(field)) << "trial " << trial;
  }
}

TEST(Swiss, EqualsTheCompleteGraphUpTo256Players) {
  Random random(Seed{3});
  for (int trial = 0; trial < 200; ++trial) {
    const int players = trial < 12 ? 256 - trial % 2 : 13 + static_cast<int>(random.below(90));
    const Field field = random_field(random, players, static_cast<int>(random.below(40)));
    const Pairing pairing = best_pairing(field);
    expect_everyone_paired(field, pairing);
    ASSERT_EQ(aims_of(field, pairing), aims_of(field, on_complete_graph(field))) << "trial " << trial;
  }
}

TEST(Swiss, LeadersWhoHaveAllMetArePairedFarDown) {
  constexpr int leaders = 40;
  Field field{.entrants = std::vector<Entrant>(200), .to_pair = 200};
  for (int a = 0; a < leaders; ++a) {
    field.entrants[a].points = 297;
    for (int b = 0; b < leaders; ++b) {
      if (b != a) field.entrants[a].met.push_back(b);
    }
  }
  EXPECT_EQ(aims_of(field, best_pairing(field)), (Aims{0, 0, 0, 0, 297L * 297 * leaders, 0}));
}

TEST(Swiss, AGroupThatOutnumbersTheRestMeetsItselfNoMoreThanItMust) {
  Field field{.entrants = std::vector<Entrant>(2000), .to_pair = 2000};
  for (int a = 0; a < 1200; ++a) field.entrants[a].group = 1;
  EXPECT_EQ(aims_of(field, best_pairing(field)), (Aims{0, 0, 0, 0, 0, 200}));
}

}  // namespace
}  // namespace steward::tournament::swiss
