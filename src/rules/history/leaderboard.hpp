// Standings over many games, as a log keeps them.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace steward::history {

struct Standing {
  int rank = 0;
  std::string name;  // as first written
  int games = 0;
  int wins = 0;
  int points = 0;
  int best = 0;  // in one game

  int losses() const { return games - wins; }
};

class Leaderboard {
 public:
  enum class Outcome { lost, won };

  void add(const std::string& name, int points, Outcome outcome);

  // By wins, then by points. Players who are level in both share a rank.
  std::vector<Standing> standings() const;

 private:
  std::map<std::string, Standing> by_key_;
};

}  // namespace steward::history
