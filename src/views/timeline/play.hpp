#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/timeline/solver.hpp"
#include "base/diagnostic.hpp"
#include "views/timeline/table.hpp"

namespace steward::views {

struct TimelineSitting {
  // What the player has been shown along the way.
  enum class Shown { nothing, everything };

  TimelineDeal deal;
  timeline::Game game;
  std::vector<timeline::Move> moves;  // without those that were undone
  int hints = 0;
  int undos = 0;
  std::vector<std::string> replies;  // to requests such as hint
  Diagnostics refusals;
  std::optional<std::string> recorded;  // where it was stored
  Shown shown = Shown::nothing;
};

std::string timeline_help();
// `move` is the first of a win, or else any that changes something.
std::string hint_text(const timeline::Game& game, analysis::Solvability verdict,
                      std::optional<timeline::Move> move);
// Empty while the game goes on.
std::string notice_text(const timeline::Game& game);

std::string render(const TimelineSitting& sitting, const AsText&);
void render(const TimelineSitting& sitting, const AsJson& out);

}  // namespace steward::views
