// A written game, put to the Referee.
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

// The last line, or round, to play. Empty for no limit.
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
  bool cut_short = false;  // by `Until`
  Pile unapplied;          // cards that were in play, and whose text the catalog does not give as effects
};

// Throws the Referee's Error at the line of the first illegal move, or at a result that is wrongly claimed.
Replay replay(const Log& log, const Catalog& catalog, const Until& until = {});

}  // namespace steward::commission
