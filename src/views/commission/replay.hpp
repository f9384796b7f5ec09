#pragma once

#include "rules/commission/replay.hpp"
#include "views/commission/cards.hpp"
#include "views/view.hpp"

namespace steward::views {

struct CommissionReplay {
  enum class Detail { table, moves };

  const commission::Log& log;
  const commission::Replay& replay;
  FaceDown face_down = FaceDown::hidden;
  Detail detail = Detail::moves;
};

std::string render(const CommissionReplay& view, const AsText&);
void render(const CommissionReplay& view, const AsJson& out);

}  // namespace steward::views
