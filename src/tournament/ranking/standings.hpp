// The one ranking that every output uses: how far a player came in a bracket, then points, then the
// tie-breaks in force.
#pragma once

#include <string>
#include <vector>

#include "tournament/schedule/tally.hpp"

namespace steward::tournament {

// What decided a player's order among those who share the rank.
enum class Decider { none, head_to_head, lot };
inline constexpr auto deciders = keywords<Decider>("none", "head-to-head", "lot");

struct Standing {
  PlayerId player{};
  int rank = 0;  // shared by players who are level: 1, 1, 3; 0 in a team event, or if disqualified
  Decider decider = Decider::none;
  // Beat all of their round robin or pool, and so comes first regardless of points.
  bool beat_everyone = false;
  Tally tally;
  std::vector<double> tie_breaks;  // the value of each tie-break in force, in order

  bool is_ranked() const { return rank > 0; }
};

// Returns the standings, best first, in a strict order that can decide prizes. Until a cut, pools are listed
// one after another, each with its own ranks.
std::vector<Standing> standings(const Event& event, DivisionId division, int last_round = every_round);
bool ranks_within_pools(const Event& event, DivisionId division, int last_round);

// Returns the places of those who have played, for a season. They run across pools. In a bracket with no
// stage before it, players who go out at the same step share a place, whatever byes they drew. The
// disqualified come last, with no rank.
std::vector<Standing> places(const Event& event, DivisionId division);

// Returns the active players in the order in which they qualify for a cut. With pools, that is the winners,
// then the runners-up, and so on. Once the cut is made, players who made it and then left are included, and a
// player whom a judge put into it has the place that they were given.
std::vector<Standing> order_for_cut(const Event& event, DivisionId division);
// Returns the players who made the cut, or none if it has not been made.
std::vector<PlayerId> in_the_cut(const Division& division);

// Points earned out of points possible, before and after the tie-break floor is applied.
struct Share {
  int earned = 0;
  int possible = 0;
  bool floored = false;
  std::string counts_as;  // the value after the floor, such as "5/9"
};
// Returns text such as "2/9, raised to 1/3".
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
  std::vector<std::string> sums;  // the calculation of each tie-break in force
};

Working working(const Event& event, PlayerId player, int last_round = every_round);

}  // namespace steward::tournament
