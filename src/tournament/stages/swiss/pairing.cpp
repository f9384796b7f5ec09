#include "tournament/stages/swiss/pairing.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>

#include "rules/core/events.hpp"
#include "tournament/stages/swiss/costs.hpp"
#include "tournament/stages/swiss/large_field.hpp"

namespace steward::tournament::swiss {
namespace {

using Nodes = unsigned;  // a set of nodes, with one bit for each
using Mates = std::array<int, events::largest_small_field>;

constexpr Nodes only(int node) {
  return 1U << node;
}
constexpr Nodes first_nodes(int count) {
  return only(count) - 1;
}

// Who may still meet whom.
struct Graph {
  int size = 0;
  std::array<Nodes, events::largest_small_field> open{};

  void close(int a, int b) {
    open[a] &= ~only(b);
    open[b] &= ~only(a);
  }
  auto operator<=>(const Graph&) const = default;
};

Graph complete_graph(int size) {
  Graph graph{size};
  for (int node = 0; node < size; ++node) graph.open[node] = first_nodes(size) & ~only(node);
  return graph;
}

// Visits each way of pairing `left`, until `visit` returns true.
template <class Visit>
bool any_pairing(const Graph& graph, Nodes left, Mates& mates, const Visit& visit) {
  if (left == 0) return visit(mates);
  const int a = std::countr_zero(left);
  for (Nodes choices = graph.open[a] & left; choices != 0; choices &= choices - 1) {
    const int b = std::countr_zero(choices);
    mates[a] = b;
    mates[b] = a;
    if (any_pairing(graph, left & ~only(a) & ~only(b), mates, visit)) return true;
  }
  return false;
}

// Returns false if counting edges shows that `rounds` more rounds are impossible, which rules out most such
// graphs quickly. Each round needs an edge out of every odd set of nodes, and edges inside every set that
// holds more than half of the nodes.
bool has_enough_edges(const Graph& graph, int rounds) {
  for (Nodes set = 1; set <= first_nodes(graph.size); ++set) {
    int ends_inside = 0;
    int leaving = 0;
    for (Nodes rest = set; rest != 0; rest &= rest - 1) {
      ends_inside += std::popcount(graph.open[std::countr_zero(rest)] & set);
      leaving += std::popcount(graph.open[std::countr_zero(rest)] & ~set);
    }
    const int size = std::popcount(set);
    if (leaving < rounds * (size % 2) || ends_inside < rounds * (2 * size - graph.size)) return false;
  }
  return true;
}

class LookAhead {
 public:
  bool can_pair(const Graph& graph, int rounds) {
    if (rounds == 0) return true;
    if (hopeless_.contains({graph, rounds})) return false;
    if (has_enough_edges(graph, rounds) && search(graph, rounds)) return true;
    hopeless_.emplace(graph, rounds);
    return false;
  }

 private:
  // Searches for `rounds` pairings without a repeat. Their order makes no difference, so the node with the
  // fewest possible opponents takes them in rising order.
  bool search(Graph graph, int rounds) {
    const auto degree = [](Nodes open) { return std::popcount(open); };
    const int a = static_cast<int>(
        std::ranges::min_element(graph.open.begin(), graph.open.begin() + graph.size, {}, degree) -
        graph.open.begin());
    Mates mates{};
    while (degree(graph.open[a]) >= rounds) {
      const int b = std::countr_zero(graph.open[a]);
      graph.close(a, b);
      const Nodes others = first_nodes(graph.size) & ~only(a) & ~only(b);
      const auto rest_can_follow = [&](const Mates& chosen) {
        Graph after = graph;
        for (Nodes left = others; left != 0; left &= left - 1)
          after.close(std::countr_zero(left), chosen[std::countr_zero(left)]);
        return can_pair(after, rounds - 1);
      };
      if (any_pairing(graph, others, mates, rest_can_follow)) return true;
    }
    return false;
  }

  std::set<std::pair<Graph, int>> hopeless_;
};

// Returns the graph of pairs that would be neither a rematch nor a second bye. It includes players who are
// away for this round. In an odd field, the last node is the bye.
Graph allowed_meetings(const Field& field) {
  const int players = static_cast<int>(field.entrants.size());
  Graph graph = complete_graph(players + players % 2);
  for (int a = 0; a < players; ++a) {
    for (const int b : field.entrants[a].met) graph.close(a, b);
    if (graph.size > players && field.entrants[a].byes > 0) graph.close(a, players);
  }
  return graph;
}

Graph after_round(Graph graph, const Field& field, const Mates& mates) {
  const int players = static_cast<int>(field.entrants.size());
  for (int a = 0; a < field.to_pair; ++a) {
    const int b = field.is_bye(mates[a]) ? players : mates[a];
    if (b < graph.size) graph.close(a, b);
  }
  return graph;
}

struct Candidate {
  Cost cost = 0;
  Mates mates;
};

std::vector<Candidate> cheapest_first(const Field& field, const Costs& costs) {
  std::vector<Candidate> candidates;
  Mates mates{};
  any_pairing(complete_graph(field.nodes()), first_nodes(field.nodes()), mates, [&](const Mates& chosen) {
    Cost cost = 0;
    for (int a = 0; a < field.nodes(); ++a) cost += a < chosen[a] ? costs.of(a, chosen[a]) : 0;
    candidates.push_back({cost, chosen});
    return false;
  });
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  return candidates;
}

}  // namespace

Pairing pair_small_field(const Field& field) {
  const Costs costs(field);
  const std::vector<Candidate> candidates = cheapest_first(field, costs);
  const auto pairing_of = [&](const Candidate& chosen) {
    return Pairing(chosen.mates.begin(), chosen.mates.begin() + field.nodes());
  };

  const Graph clean = allowed_meetings(field);
  LookAhead look_ahead;
  for (const Candidate& candidate : candidates) {
    if (costs.first_two_aims(candidate.cost) != costs.first_two_aims(candidates.front().cost)) break;
    if (look_ahead.can_pair(after_round(clean, field, candidate.mates), field.later_rounds))
      return pairing_of(candidate);
  }
  return pairing_of(candidates.front());
}

Pairing best_pairing(const Field& field) {
  if (field.to_pair == 0) return {};
  return std::ssize(field.entrants) <= events::largest_small_field ? pair_small_field(field)
                                                                   : pair_large_field(field);
}

}  // namespace steward::tournament::swiss
