// Makes the board for one event, or for all the events of a room.
#pragma once

#include <optional>

#include "app/event/overview.hpp"
#include "app/event/scope.hpp"
#include "views/board/board.hpp"
#include "views/made_file.hpp"

namespace steward::app {

struct BoardRequest {
  Selection selection;
  std::optional<views::OnBoard> content;
  int seconds_per_screen = 0;
  // Shows every unfinished tournament, and the finished ones of the same day as the newest.
  bool has_all_events = false;
};

views::MadeFile print_board(const Scope& scope, const BoardRequest& request);

}  // namespace steward::app
