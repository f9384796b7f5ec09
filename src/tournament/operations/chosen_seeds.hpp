// The seeds that the organiser gives. They place players in pools, and in a bracket that no cut fills.
#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Returns whether the seeds may still change, which they may until round 1 is over.
bool can_be_seeded(const Division& division);

// Replaces the seeds of these divisions. In each, the first of its players in `order` is seed 1.
Notices choose_seeds(Event& event, const std::vector<DivisionId>& divisions,
                     const std::vector<PlayerId>& order);

// A person's rank in earlier standings.
struct RankedPerson {
  PersonId person{};
  int rank = 0;
};

struct SeedOrder {
  std::vector<PlayerId> players;            // best first
  std::vector<std::vector<PlayerId>> ties;  // each set of players whom a lot has ordered
};

// Returns the lot that orders a player among those who are level for a seed. The lowest comes first.
Seed seeding_lot(const Event& event, const std::string& name);

// Returns the division's active players who are in `ranking`. Ties are broken by a random draw from the
// event's seed.
SeedOrder in_order_of(const Event& event, DivisionId division, const std::vector<RankedPerson>& ranking);

// Refuses two active players of one division with the same seed.
void require_distinct_seeds(const Event& event);

// Returns a notice for each of these divisions in which the seeds have no effect, or have none until round 1
// is redrawn.
Notices unused_seeds(const Event& event, const std::vector<DivisionId>& divisions);

}  // namespace steward::tournament
