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
