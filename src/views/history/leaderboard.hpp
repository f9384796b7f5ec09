// The results of SAINTS or of TIMELINE in one event.
#pragma once

#include <string>
#include <vector>

#include "base/date.hpp"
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

// As a log shows it: empty or null if it is not known.
std::optional<std::string> date_text(std::optional<Date> date);

}  // namespace steward::views
