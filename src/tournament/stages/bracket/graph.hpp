// A bracket as data: each seat of a match is a seed, or the winner or loser of an earlier match. A kind of
// bracket is a function that builds such a graph. bracket.hpp plays any of them.
#pragma once

#include <array>
#include <vector>

#include "tournament/schedule/stage.hpp"

namespace steward::tournament::bracket {

struct Feed {
  enum class From {
    seed,
    winner,
    loser,
    first_loser,  // the loser, but only if this was their first match
  };

  From from = From::seed;
  int index = 0;  // of the seed, or of the node; both count from 0
};

struct Node {
  enum class Played {
    always,     // a lone player gets a bye, which takes a round
    by_two,     // a lone player goes straight on
    if_both,    // a lone player stays where they were
    as_replay,  // a replayed final: played only if both players have lost just once
  };

  std::array<Feed, 2> feeds;
  Part part = Part::main;
  MatchKind kind = MatchKind::match;
  Played played = Played::always;
  int slot = 0;  // its match's slot; unique among nodes that can fall in the same round
  int step = 0;  // going out at a higher step is better; the main bracket is above the consolation
};

// Every node comes after those that feed it, and the main tree comes first.
using Graph = std::vector<Node>;

// How many players start in the main bracket, and how many who missed the cut play a consolation. Numbers
// that round up to the same power of two give the same graph.
struct Field {
  int main = 0;
  int others = 0;
};

Graph knockout(const Plan& plan, Field field);
Graph double_elimination(const Plan& plan, Field field);

// Returns the seeds from top to bottom, padded to a power of two: 0 3 1 2 for three or four players.
std::vector<int> standard_order(int players);
// Returns the seed of the best player who missed the cut.
int first_consolation_seed(Field field);

}  // namespace steward::tournament::bracket
