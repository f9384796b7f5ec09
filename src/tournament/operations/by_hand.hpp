// Pairings that the organiser chose, either on paper or by swapping two players.
#pragma once

#include <optional>
#include <vector>

#include "tournament/event/lookup.hpp"
#include "tournament/event/match_row.hpp"
#include "tournament/operations/rounds.hpp"

namespace steward::tournament {

struct Seating {
  Place place;
  Seats seats;  // One player alone has a bye, in a game that has byes.
  std::optional<int> table;
  std::optional<int> pool;  // It is read only in round 1.
};

// Looks up the players that a row names.
Seating seating_of(const Event& event, const Directory& directory, const MatchRow& row);

// Pairs the next round of each division that these seatings mention, replacing its open round if it has one.
// Every active player must be seated once, except those who sit out or have an awarded bye. In a stage that
// gives no byes, resting players may be left out too.
Paired pair_by_hand(Event& event, const std::vector<Seating>& seatings, Results results);

// Exchanges two players' seats in their division's last round. In round 1 they exchange pools too. One of
// them may have no seat: a substitute, or the winner of a play-off for the cut.
Paired swap_seats(Event& event, PlayerId a, PlayerId b, Results results, const Consent& consent = {});

// Gives a latecomer a seat at a table that has room, or moves a player there from another.
Paired seat_at_table(Event& event, PlayerId player, int table);

}  // namespace steward::tournament
