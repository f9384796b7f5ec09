// Recording results.
#pragma once

#include <optional>
#include <string>

#include "tournament/event/lookup.hpp"
#include "tournament/operations/rounds.hpp"

namespace steward::tournament {

// The report of a game at a table. With `names`, its points are theirs; without, they go by the seats.
struct TableClaim {
  events::GameReport report;
  std::vector<std::string> names;
};

// A result as somebody states it: at a table, by its players, or both.
struct Claim {
  Place place;
  std::optional<int> round;
  std::optional<int> table;
  std::optional<std::string> player;  // the result is from this player's side; without one, from player 1's
  std::optional<std::string> opponent;
  Result result;
  std::string pool;                // for a first round that was paired on paper
  std::optional<TableClaim> game;  // instead of `result`
};

// With the winner's games first. Throws if that score is no win.
Claim won_by(std::string player, Score score);

struct Located {
  MatchId match;
  Result result;  // from player 1's side
};

// Refuses a claim for another game, or one whose table and players do not belong together, and shows the real
// opponent.
Located locate(const Event& event, const Directory& directory, const Claim& claim);
Located locate(const Event& event, const Claim& claim);

// What a new result may overwrite.
struct Overwriting {
  enum class Correct { no, yes };

  Correct correct = Correct::no;
  Results later_results = Results::keep;  // in a knockout, those that the old winner went on to
};

struct Recorded {
  bool changed = false;
  std::string was;  // empty unless it was a correction
  Notices notices;
};

// Puts other house rules in force. Byes and forfeits follow a new `best-of`; a played score that it rules out
// is refused.
void change_rules(Event& event, const HouseRules& rules);

// The same result again changes nothing. Correcting an old round leaves later Swiss pairings alone.
Recorded record(Event& event, MatchId match, const Result& result, Overwriting overwriting = {});

}  // namespace steward::tournament
