#pragma once

#include <vector>

#include "rules/saints/replay.hpp"
#include "views/view.hpp"

namespace steward::views {

struct SaintsReplay {
  saints::Game game;  // after the last turn
  std::vector<saints::PlayedTurn> turns;
  Diagnostics notes;
};

std::string render(const SaintsReplay& replay, const AsText&);
void render(const SaintsReplay& replay, const AsJson& out);

}  // namespace steward::views
