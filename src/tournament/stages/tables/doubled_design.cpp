// Thirty-two players are sixteen couples, who play two whole timetables for sixteen: so any two couples meet
// twice. Each table of couples is split into two tables, with one of each couple at either. No players meet
// twice if, for any two couples, the split is straight at one meeting and crossed at the other. Those are
// linear equations over the bits that say which way each couple is split. They have a solution for about half
// of the second timetables that are linear images of the first.
#include <bitset>
#include <map>
#include <optional>

#include "base/lists.hpp"
#include "base/random.hpp"
#include "tournament/stages/tables/designs.hpp"

namespace steward::tournament::tables {
namespace {

constexpr int couples = 16;
constexpr int seats_at_a_table = 4;
constexpr int doubled_rounds = 10;

// There is one unknown bit for each couple in each round. An equation says that the unknowns whose bits are
// set add up to its last bit, modulo 2.
constexpr std::size_t unknowns = std::size_t{doubled_rounds} * couples;
using Bits = std::bitset<unknowns + 1>;

constexpr std::size_t bit_of(int round, int couple) {
  return round * couples + couple;
}

// Solves the equations by Gaussian elimination. Returns nothing if they have no solution.
std::optional<Bits> solve(const std::vector<Bits>& equations) {
  std::vector<Bits> by_first(unknowns);
  for (Bits equation : equations) {
    for (std::size_t bit = 0; bit < unknowns; ++bit) {
      if (!equation[bit]) continue;
      if (by_first[bit].none()) by_first[bit] = equation;
      equation ^= by_first[bit];
    }
    if (equation.any()) return std::nullopt;
  }
  Bits solution = Bits().set(unknowns);
  for (std::size_t bit = unknowns; bit-- > 0;) solution[bit] = (by_first[bit] & solution).count() % 2 == 1;
  return solution;
}

std::optional<Bits> splits_for(const Timetable& of_couples) {
  std::map<std::pair<int, int>, Bits> equations;
  for (int round = 0; round < doubled_rounds; ++round) {
    for (const TablePlayers& company : of_couples[round]) {
      for (const int a : company) {
        for (const int b : company) {
          if (a < b) equations[{a, b}].set(bit_of(round, a)).set(bit_of(round, b)).set(unknowns);
        }
      }
    }
  }
  return solve(mapped(equations, [](const auto& of_pair) { return of_pair.second; }));
}

// Returns a random renumbering of the couples that is linear: it preserves XOR.
std::vector<int> linear_renumbering(Random& random) {
  std::vector<int> images{0};
  while (images.size() < couples) {
    const auto next = static_cast<int>(random.below(couples));
    if (std::ranges::count(images, next) == 0)
      append(images, mapped(images, [&](int image) { return image ^ next; }));
  }
  return images;
}

Timetable split(const Timetable& of_couples, const Bits& splits) {
  Timetable timetable(doubled_rounds);
  for (int round = 0; round < doubled_rounds; ++round) {
    for (const TablePlayers& company : of_couples[round]) {
      for (const bool half : {false, true}) {
        timetable[round].push_back(mapped(company, [&](int couple) {
          return 2 * couple + (splits[bit_of(round, couple)] == half ? 1 : 0);
        }));
      }
    }
  }
  return timetable;
}

}  // namespace

Timetable doubled_design(int tables) {
  if (tables * seats_at_a_table != 2 * couples) return {};
  const Timetable first =
      transversal_design(couples / seats_at_a_table, seats_at_a_table, doubled_rounds / 2);
  for (Random random(Seed{});;) {
    const std::vector<int> images = linear_renumbering(random);
    Timetable second = first;
    for (Layout& layout : second) {
      for (TablePlayers& company : layout)
        company = mapped(company, [&](int couple) { return images[couple]; });
    }
    const Timetable both = joined(first, second);
    if (const auto splits = splits_for(both)) return split(both, *splits);
  }
}

}  // namespace steward::tournament::tables
