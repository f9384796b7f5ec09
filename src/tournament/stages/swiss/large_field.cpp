#include "tournament/stages/swiss/large_field.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/lists.hpp"
#include "base/random.hpp"
#include "tournament/stages/swiss/costs.hpp"

namespace steward::tournament::swiss {
namespace {

constexpr int neighbours_at_first = 3;  // on each side, in order of points
constexpr int new_edges_per_player = 2;
constexpr int large_group = 32;

// Returns the initial sparse graph: each player's neighbours in the list, which always allow a perfect
// matching, though perhaps a costly one, and every edge to the bye.
std::vector<Edge> first_edges(const Field& field, const Costs& costs) {
  std::vector<Edge> edges;
  for (int a = 0; a < field.to_pair; ++a) {
    for (int b = a + 1; b < field.to_pair && b <= a + neighbours_at_first; ++b)
      edges.push_back({a, b, costs.of(a, b)});
    if (field.nodes() > field.to_pair) edges.push_back({a, field.to_pair, costs.of(a, field.to_pair)});
  }
  return edges;
}

// A set of players whom the optimality check treats alike, apart from past opponents and small groups. There
// are few such classes, so comparing classes first avoids comparing every two players.
struct Class {
  int points = 0;
  int group = Entrant::no_group;
  Cost price = 0;
  std::vector<int> blossoms;  // outermost first
  std::vector<int> members;
};

std::vector<Class> classes_of(const Field& field, const Matching& matching) {
  std::vector<std::vector<int>> blossoms(field.nodes());
  for (int i = 0; i < std::ssize(matching.blossoms); ++i) {
    for (const int node : matching.blossoms[i].nodes) blossoms[node].push_back(i);
  }
  std::map<int, int> group_sizes;
  for (const Entrant& entrant : field.entrants) ++group_sizes[entrant.group];

  std::vector<Class> classes;
  std::map<std::tuple<int, int, Cost, int>, std::size_t> positions;
  for (int node = 0; node < field.to_pair; ++node) {
    const Entrant& entrant = field.entrants[node];
    const int group = group_sizes[entrant.group] >= large_group ? entrant.group : Entrant::no_group;
    const int innermost = blossoms[node].empty() ? -1 : blossoms[node].back();
    const auto [position, fresh] =
        positions.try_emplace({entrant.points, group, matching.price[node], innermost}, classes.size());
    if (fresh)
      classes.push_back({entrant.points, group, matching.price[node], std::move(blossoms[node]), {}});
    classes[position->second].members.push_back(node);
  }
  return classes;
}

// Finds missing edges that violate the optimality condition: a few for each player, chosen at random, and at
// least one if any exists.
class Pricing {
 public:
  Pricing(const Field& field, const Costs& costs, const Matching& matching, Random& random)
      : costs_(costs), matching_(matching), random_(random), classes_(classes_of(field, matching)) {}

  std::vector<Edge> improving_edges() && {
    for (const Class& own : classes_) {
      const std::vector<Rival> rivals = rivals_of(own);
      if (rivals.empty()) continue;
      for (const int player : own.members) add_edges(player, rivals);
    }
    return std::move(found_);
  }

 private:
  // A class to whose members an edge violates the condition if it costs less than `worth`, which is in the
  // units of the dual values.
  struct Rival {
    const Class* other;
    Cost worth;
  };

  std::vector<Rival> rivals_of(const Class& own) const {
    std::vector<Rival> rivals;
    for (const Class& other : classes_) {
      const bool one_group = own.group != Entrant::no_group && own.group == other.group;
      const Cost least = Matching::dual_scale * (costs_.of_point_gap(own.points - other.points) +
                                                 (one_group ? costs_.of_shared_group() : 0));
      Cost worth = own.price + other.price;
      const std::size_t depth = std::min(own.blossoms.size(), other.blossoms.size());
      for (std::size_t i = 0; worth > least && i < depth && own.blossoms[i] == other.blossoms[i]; ++i) {
        worth -= matching_.blossoms[own.blossoms[i]].price;
      }
      if (worth > least) rivals.push_back({&other, worth});
    }
    return rivals;
  }

  void add_edges(int player, const std::vector<Rival>& rivals) {
    int wanted = new_edges_per_player;
    const std::size_t first_rival = random_.below(rivals.size());
    for (std::size_t r = 0; r < rivals.size() && wanted > 0; ++r) {
      const Rival& rival = rivals[(first_rival + r) % rivals.size()];
      const std::vector<int>& members = rival.other->members;
      const std::size_t first = random_.below(members.size());
      for (std::size_t m = 0; m < members.size() && wanted > 0; ++m) {
        const int other = members[(first + m) % members.size()];
        if (other == player) continue;
        if (const Cost cost = costs_.of(player, other); Matching::dual_scale * cost < rival.worth) {
          found_.push_back({player, other, cost});
          --wanted;
        }
      }
    }
  }

  const Costs& costs_;
  const Matching& matching_;
  Random& random_;
  std::vector<Class> classes_;
  std::vector<Edge> found_;
};

}  // namespace

Pairing pair_large_field(const Field& field) {
  const Costs costs(field);
  std::vector<Edge> edges = first_edges(field, costs);
  Random random(Seed{});  // only steers the search; the event's seed is in the field's order
  for (;;) {
    const Matching matching = cheapest_matching(field.nodes(), edges);
    const std::vector<Edge> more = Pricing(field, costs, matching, random).improving_edges();
    if (more.empty()) return matching.mate;
    append(edges, more);
  }
}

}  // namespace steward::tournament::swiss
