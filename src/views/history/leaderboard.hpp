// The results of SAINTS or of TIMELINE in one event.
#pragma once

#include <string>
#include <vector>

#include "rules/history/leaderboard.hpp"
#include "rules/saints/record.hpp"
#include "rules/timeline/record.hpp"
#include "views/view.hpp"

namespace steward::views {

struct Leaderboard {
  enum class Shows { standings, games };

  std::string title;
  std::vector<history::Standing> standings;
  // Each game in each medium. The rows start with their header.
  Rows game_rows;
  Json::Array game_objects;
  bool recalls_invented_cards = false;
  Shows shows = Shows::standings;
};

Leaderboard leaderboard_of(const std::string& event, const std::vector<saints::Record>& records);
Leaderboard leaderboard_of(const std::string& event, const std::vector<timeline::Record>& records);

// "Ann 12, Ben 9", or only the names of a game that has no scores yet.
std::string summary_of(const saints::Record& record);
Json::Object json_of(const saints::Record& record);

std::string render(const Leaderboard& board, AsText);
Json::Object render(const Leaderboard& board, AsJson);
Rows render(const Leaderboard& board, AsCsv);

}  // namespace steward::views
