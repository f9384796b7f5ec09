// Pairings that a person chose: made on paper, swapped, or for a late arrival.
#pragma once

#include <optional>
#include <vector>

#include "tournament/operations/rounds.hpp"

namespace steward::tournament {

struct Seating {
  Place place;
  PlayerId player1{};
  std::optional<PlayerId> player2;  // empty for a bye
  std::optional<int> table;
  std::optional<int> pool;        // read only in round 1
  std::vector<PlayerId> further;  // at a table, from the third seat on

  Seats seats() const { return {player1, player2, further}; }
};

Seating seating_of(const Place& place, const std::vector<PlayerId>& players, std::optional<int> table);

// The next round of each division that these seatings mention, in place of its open round if it has one.
// Every active player must be seated once, except those who sit out or have an awarded bye, and those who
// rest where that is no bye.
Paired pair_by_hand(Event& event, const std::vector<Seating>& seatings, Results results);

// Exchanges two players' seats in their division's last round. In round 1 they exchange pools too.
Paired swap_seats(Event& event, PlayerId a, PlayerId b, Results results);

}  // namespace steward::tournament
