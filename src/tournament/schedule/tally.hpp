// Adds up each player's results. Both the standings and the pairing start from these totals.
#pragma once

#include <vector>

#include "base/limits.hpp"
#include "rules/core/events.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

struct Meeting {
  PlayerId opponent{};
  std::optional<Verdict> verdict;  // empty while the table is open
};

// One game at a table.
struct TableGame {
  TableResult result;
  int seat = 0;
  int seats = 0;  // not counting the empty ones
  int points() const { return result.points_at(seat).value_or(0); }
  bool is_won() const { return result.is_won_by(seat); }
};

int points_for(Verdict verdict, const events::Points& points);

struct Tally {
  int wins = 0;  // byes included
  int losses = 0;
  int draws = 0;
  int byes = 0;
  int attendances = 0;  // the finished matches for which the player was there
  int absences = 0;     // forfeits, and seats left empty
  int match_points = 0;
  Score games;                    // wins1 is this player's, and wins2 the opponents'
  std::vector<Meeting> meetings;  // byes are not listed
  std::vector<TableGame> table_games;

  int points() const { return match_points; }
  int rounds() const { return wins + losses + draws; }
  int times_met(PlayerId other) const;
  bool has_met(PlayerId other) const { return times_met(other) > 0; }
};

// Adds up the results of the division's first stage, up to and including `last_round`. Rounds after a cut
// decide places, but add no points.
PerPlayer<Tally> tally(const Event& event, DivisionId division, int last_round = every_round);

// Returns the cards that a win of TIMELINE counts as, where the size of its own deal is not known: the
// largest deal that the event knows of, and at least one more than were placed in any game that was not won.
int cards_in_a_win(const Event& event);

}  // namespace steward::tournament
