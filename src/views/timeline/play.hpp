#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/timeline/solver.hpp"
#include "base/diagnostic.hpp"
#include "views/timeline/table.hpp"

namespace steward::views {

struct TimelineSitting {
  // How much the player has already been shown during play. The final text does not repeat it.
  enum class Shown { nothing, everything };

  TimelineDeal deal;
  timeline::Game game;
  std::vector<timeline::Move> moves;  // without those that were undone
  int hints = 0;
  int undos = 0;
  std::vector<std::string> replies;  // the answers to requests such as `hint`
  Diagnostics refusals;
  std::optional<std::string> recorded;  // where the result was stored, such as "game 3 in Club"
  Shown shown = Shown::nothing;
};

std::string timeline_help();
// Returns the text of a hint. `move` is the first move of a win, or if none was found, any move that changes
// something.
std::string hint_text(const timeline::Game& game, analysis::Solvability verdict,
                      std::optional<timeline::Move> move);
// Returns the line that announces a win or a dead end, or an empty string while the game goes on.
std::string notice_text(const timeline::Game& game);

std::string render(const TimelineSitting& sitting, const AsText&);
void render(const TimelineSitting& sitting, const AsJson& out);

}  // namespace steward::views
