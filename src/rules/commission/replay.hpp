// Replays the log of a game through the Referee.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/commission/referee.hpp"
#include "rules/commission/result.hpp"

namespace steward::commission {

struct Log {
  struct Step {
    Move move;
    int round = 0;
    int line = 0;  // 0 for a change of phase that the log only implies
  };

  std::string file;
  Setup setup;
  Deal deal;
  std::vector<Step> steps;
  std::optional<Outcome> claimed;
  int claimed_on_line = 0;
};

// The last line or round of the log to play. An empty field sets no limit.
struct Until {
  std::optional<int> line;
  std::optional<int> round;
};

struct Replay {
  struct Entry {
    int line = 0;
    int round = 0;
    Phase phase = Phase::setup;
    Story story;
  };

  Referee referee;
  std::vector<Entry> entries;
  bool cut_short = false;  // whether `Until` stopped the replay before the end of the log
  Pile unapplied;          // cards that were in play, and whose text the catalog does not give as effects
};

// Replays the log. Throws the Referee's Error at the line of the first illegal move, or an Error if the log
// claims the wrong result.
Replay replay(const Log& log, const Catalog& catalog, const Until& until = {});

}  // namespace steward::commission
