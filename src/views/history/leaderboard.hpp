// The results of SAINTS or of TIMELINE in one event.
#pragma once

#include <string>
#include <vector>

#include "rules/history/leaderboard.hpp"
#include "views/view.hpp"

namespace steward::views {

struct Leaderboard {
  enum class Shows { standings, games };

  std::string title;
  std::vector<history::Standing> standings;
  // Each game in each medium.
  Table game_rows;
  JsonPart game_objects;
  bool recalls_invented_cards = false;
  Shows shows = Shows::standings;
};

std::string render(const Leaderboard& board, const AsText&);
void render(const Leaderboard& board, const AsJson& out);
Table render(const Leaderboard& board, AsTable);

}  // namespace steward::views
