// LEMON 1.3.1 does not compile as C++20, so this one file is built as C++17.
#include "tournament/stages/swiss/matching.hpp"

#include <algorithm>
#include <stdexcept>

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace steward::tournament::swiss {

Matching cheapest_matching(int nodes, const std::vector<Edge>& edges) {
  using Graph = lemon::SmartGraph;
  using Weights = Graph::EdgeMap<Cost>;
  using Solver = lemon::MaxWeightedPerfectMatching<Graph, Weights>;
  static_assert(Solver::dualScale == Matching::dual_scale);

  Graph graph;
  graph.reserveNode(nodes);
  graph.reserveEdge(static_cast<int>(edges.size()));
  for (int i = 0; i < nodes; ++i) graph.addNode();
  for (const Edge& edge : edges) graph.addEdge(Graph::nodeFromId(edge.u), Graph::nodeFromId(edge.v));
  Weights weights(graph);
  for (std::size_t i = 0; i < edges.size(); ++i)
    weights[Graph::edgeFromId(static_cast<int>(i))] = -edges[i].cost;

  Solver solver(graph, weights);
  if (!solver.run()) throw std::logic_error("the graph has no perfect matching");

  Matching matching;
  for (int i = 0; i < nodes; ++i) {
    matching.mate.push_back(Graph::id(solver.mate(Graph::nodeFromId(i))));
    matching.price.push_back(-solver.nodeValue(Graph::nodeFromId(i)));
  }
  for (int i = 0; i < solver.blossomNum(); ++i) {
    if (solver.blossomValue(i) == 0) continue;
    Matching::Blossom& blossom = matching.blossoms.emplace_back();
    blossom.price = solver.blossomValue(i);
    for (Solver::BlossomIt node(solver, i); node != lemon::INVALID; ++node)
      blossom.nodes.push_back(Graph::id(Graph::Node(node)));
  }
  std::stable_sort(matching.blossoms.begin(), matching.blossoms.end(),
                   [](const auto& a, const auto& b) { return a.nodes.size() > b.nodes.size(); });
  return matching;
}

}  // namespace steward::tournament::swiss
