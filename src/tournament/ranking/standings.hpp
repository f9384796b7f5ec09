// The one ranking that every output uses: how far a player came in a bracket, then points, then the
// tie-breaks in force.
#pragma once

#include <string>
#include <vector>

#include "tournament/schedule/tally.hpp"

namespace steward::tournament {

// What put a player in order among those who share the rank.
enum class Decider { none, head_to_head, lot };
inline constexpr auto deciders = keywords<Decider>("none", "head-to-head", "lot");

struct Standing {
  PlayerId player{};
  int rank = 0;  // shared by players who are level: 1, 1, 3
  Decider decider = Decider::none;
  bool beat_everyone = false;  // in a round robin or a pool, which puts them first there whatever the points
  Tally tally;
  std::vector<double> tie_breaks;  // those in force, in their order
};

// Best first, in a strict order that a prize can use. Until a cut, pools are listed one after another, each
// with its own ranks.
std::vector<Standing> standings(const Event& event, DivisionId division, int last_round = every_round);
bool ranks_within_pools(const Event& event, DivisionId division, int last_round);

// The active players, as a cut takes them. From pools, that is the winners, then the runners-up, and so on.
// Once the cut is made, it also has those in it who have left since.
std::vector<Standing> order_for_cut(const Event& event, DivisionId division);
// Empty until the cut is made.
std::vector<PlayerId> in_the_cut(const Division& division);

// A share of the points on offer, before and after the floor.
struct Share {
  int earned = 0;
  int possible = 0;
  bool floored = false;
  std::string counts_as;  // "5/9"
};
// "2/9, raised to 1/3".
std::string to_string(const Share& share);

// The arithmetic behind one player's tie-breaks.
struct Working {
  struct Opponent {
    PlayerId player{};
    Share matches;
    Share games;
  };

  Share own_games;
  std::vector<Opponent> opponents;
  std::vector<std::string> sums;  // for each tie-break in force
};

Working working(const Event& event, PlayerId player, int last_round = every_round);

}  // namespace steward::tournament
