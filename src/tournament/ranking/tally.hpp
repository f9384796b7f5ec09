// Each player's results, added up: what both standings and pairing start from.
#pragma once

#include <vector>

#include "base/limits.hpp"
#include "rules/events.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

int match_points(const Result& result, Side side);

struct Meeting {
  PlayerId opponent{};
  std::optional<int> points;  // empty while the table is open
};

struct Tally {
  int wins = 0;  // byes included
  int losses = 0;
  int draws = 0;
  int byes = 0;
  int game_points = 0;
  int games = 0;
  std::vector<Meeting> meetings;  // a bye is no opponent

  int points() const { return events::win_points * wins + events::draw_points * draws; }
  int rounds() const { return wins + losses + draws; }
  bool has_met(PlayerId other) const;
};

// Up to and including `last_round`. A top cut is left out: it decides places, not figures.
PerPlayer<Tally> tally(const Event& event, DivisionId division, int last_round = limits::rounds);

}  // namespace steward::tournament
