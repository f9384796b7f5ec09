// Proposes how to play an event, for the number of players and the time that they have.
#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

struct Proposal {
  Plan plan;
  int rounds = 0;
  std::string description;
};

// Returns our estimate of a round's playing time. The rulebooks give none.
int minutes_of_play(const Plan& plan);

// Returns that estimate for so many rounds, with the time to pair each and to find the seats.
int minutes_for(const Plan& plan, int rounds);

// Returns at least one way to play the event's game, the best first. Each fits the time, unless not even one
// round does. The largest division decides.
std::vector<Proposal> proposals_for(const Event& event, int minutes);

}  // namespace steward::tournament
