// The one ranking that every output uses: points, OMW, GW, OGW, compared as exact fractions.
#pragma once

#include <string>
#include <vector>

#include "tournament/ranking/tally.hpp"

namespace steward::tournament {

// What put a player in order among those who share the rank.
enum class Decider { none, head_to_head, lot };
inline constexpr auto deciders = keywords<Decider>("none", "head-to-head", "lot");

struct Standing {
  PlayerId player{};
  int rank = 0;  // shared by players who are level: 1, 1, 3
  Decider decider = Decider::none;
  Tally tally;
  double omw = 0;
  double gw = 0;
  double ogw = 0;
};

// Best first, in a strict order that a cut or a prize can use. In a knockout, going further outranks any
// figure.
std::vector<Standing> standings(const Event& event, DivisionId division, int last_round = limits::rounds);

// A share of the points on offer, before and after the floor.
struct Share {
  int earned = 0;
  int possible = 0;
  bool floored = false;
  std::string counts_as;  // "5/9"
};

// The arithmetic behind one player's tie-breaks.
struct Working {
  struct Opponent {
    PlayerId player{};
    Share matches;
    Share games;
  };

  Share own_games;
  std::vector<Opponent> opponents;
  std::string omw;
  std::string ogw;
};

Working working(const Event& event, PlayerId player, int last_round = limits::rounds);

}  // namespace steward::tournament
