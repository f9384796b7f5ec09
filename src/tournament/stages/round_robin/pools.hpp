// Who plays in which pool. A round robin without pools is one pool.
#pragma once

#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament::round_robin {

// Gives a pool to each of these players who has none, so that the pools differ in size by at most one. Seeded
// players are dealt in snake order, and the others so that each group is spread over the pools. Returns the
// players who were given a pool.
std::vector<PlayerId> deal_pools(Event& event, DivisionId division, const std::vector<PlayerId>& by_seed);

// One pool's players and past rounds, with players as positions in `members`.
struct Pool {
  struct Member {
    const Player* player = nullptr;
    int first_round = 0;  // the first round in which they were paired, or else the next round
  };
  struct PastRound {
    std::vector<std::pair<int, int>> pairs;
    std::vector<int> byes;  // not the awarded ones
  };

  std::vector<Member> members;  // active, or seated at some time
  std::vector<PastRound> rounds;
  bool gives_byes = true;

  int size() const { return static_cast<int>(members.size()); }
  bool is_active(int member) const { return members[member].player->plays(); }
};

std::vector<Pool> pools_of(const Event& event, DivisionId division);

}  // namespace steward::tournament::round_robin
