// Recording results.
#pragma once

#include <optional>
#include <string>

#include "tournament/event/lookup.hpp"
#include "tournament/event/match_row.hpp"
#include "tournament/schedule/stage.hpp"

namespace steward::tournament {

struct Located {
  MatchId match;
  std::optional<Result> result;  // in the order of the seats
};

// Finds the match that a row is about. Throws an Error that shows the real pairing if the row's table and
// players do not belong together, or if its result is for another game.
Located locate(const Event& event, const Directory& directory, const MatchRow& row);
Located locate(const Event& event, const MatchRow& row);

// What a new result may overwrite.
struct Overwriting {
  enum class Correct { no, yes };

  Correct correct = Correct::no;
  Results later_results = Results::keep;  // applies to the knockout matches that the old winner advanced to
};

struct Recorded {
  bool changed = false;
  std::string was;  // describes the old result; empty unless this was a correction
  Notices notices;
};

// Replaces the house rules. Byes and forfeits are rescored for a new `best-of`. Throws an Error if the new
// `best-of` makes a played score impossible.
void change_rules(Event& event, const HouseRules& rules);

// Records a result. Recording the same result again changes nothing, and correcting an earlier round leaves
// later Swiss pairings as they are.
Recorded record(Event& event, MatchId match, const Result& result, Overwriting overwriting = {});

}  // namespace steward::tournament
