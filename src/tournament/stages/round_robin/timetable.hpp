// Which pairs of a pool meet in each round to come. Nothing of it is stored: it is worked out again from the
// rounds so far, so any of them may be redrawn, swapped or made on paper, and the rest still follows.
//
// While the rounds agree with it, the timetable is the circle method, with the circle read back from round 1.
// After a late entry or a change by hand, the pairs that have yet to meet are sorted into rounds afresh.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "tournament/stages/round_robin/colouring.hpp"
#include "tournament/stages/round_robin/pools.hpp"

namespace steward::tournament::round_robin {

// Chooses who is player 1 in each coming pair, so that everyone is player 1 in as near to half of their
// matches as possible. Where that allows, two who meet again change sides, and each player's sides alternate.
void balance_sides(int players, const std::vector<Pair>& played, std::vector<Pair>& coming);

struct Fixtures {
  int cycle = 1;
  std::vector<Pair> pairs;  // some may be with a player who has left
};

class Timetable {
 public:
  Timetable(const Pool& pool, int cycles);

  // Removes and returns the next round, skipping rounds in which no two active players meet.
  std::optional<Fixtures> next();

 private:
  bool has_a_match(const Fixtures& fixtures) const;
  bool is_excused(int member, int opponent, int round) const;
  bool agrees(const Fixtures& fixtures, int round) const;
  bool follow(int round);
  std::optional<Fixtures> take();
  void read_circle();
  void plan_after(int round);
  void plan_cycle();

  const Pool& pool_;
  int cycles_;
  int cycle_ = 0;
  std::vector<std::optional<int>> circle_;  // seats i and size - 1 - i face each other
  std::vector<std::vector<int>> meetings_;  // how often each pair had met at the last replanning, if any
  std::deque<Fixtures> coming_;             // the rest of this cycle
};

}  // namespace steward::tournament::round_robin
